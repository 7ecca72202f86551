static void probe_expect(int given, int wanted) {
    if (given != wanted) {
        probe_fail("gives %d, and should give %d.", given, wanted);
    }
}

/* Counts through the cells, so that it gives no formula away. */
static void probe_side(int side) {
    int cell = 0;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            probe_call("row_of(%d, %d)", cell, side);
            probe_expect(row_of(cell, side), row);
            probe_call("column_of(%d, %d)", cell, side);
            probe_expect(column_of(cell, side), column);
            probe_call("cell_at(%d, %d, %d)", row, column, side);
            probe_expect(cell_at(row, column, side), cell);
            cell++;
        }
    }
}

static void probe_main(Run *run, const Game *game) {
    probe_side(3); /* The side of the picture comes first. */
    for (int side = 2; side <= 8; side++) {
        probe_side(side);
    }
}
