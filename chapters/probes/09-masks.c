/* Spells a word as the task does: a group of bits for each row. Bits
 * beyond the board are spelt only if one of them is set. */
static void probe_spell(char *text, uint64_t word, int side) {
    int top = side * side - 1;
    for (int bit = top + 1; bit < 64; bit++) {
        if (word & (UINT64_C(1) << bit)) {
            top = bit;
        }
    }
    int length = 0;
    for (int bit = top; bit >= 0; bit--) {
        length += sprintf(&text[length], "%d", (int)((word >> bit) & 1));
        if (bit > 0 && bit % side == 0) {
            length += sprintf(&text[length], " ");
        }
    }
}

static void probe_expect(uint64_t given, uint64_t wanted, int side) {
    if (given != wanted) {
        char given_bits[128];
        char wanted_bits[128];
        probe_spell(given_bits, given, side);
        probe_spell(wanted_bits, wanted, side);
        probe_fail("gives %s, and should give %s.", given_bits,
                   wanted_bits);
    }
}

static void probe_side(int side) {
    uint64_t rows[8] = {0};
    uint64_t columns[8] = {0};
    for (int cell = 0; cell < side * side; cell++) {
        rows[cell / side] += UINT64_C(1) << cell;
        columns[cell % side] += UINT64_C(1) << cell;
    }
    for (int k = 0; k < side; k++) {
        probe_call("row_mask(%d, %d)", k, side);
        probe_expect(row_mask(k, side), rows[k], side);
        probe_call("column_mask(%d, %d)", k, side);
        probe_expect(column_mask(k, side), columns[k], side);
    }
}

static void probe_covers(uint64_t word, uint64_t mask, bool wanted) {
    probe_call("covers(0x%llx, 0x%llx)", (unsigned long long)word,
               (unsigned long long)mask);
    if (covers(word, mask) != wanted) {
        probe_fail("should be %s, and is not.",
                   wanted ? "true" : "false");
    }
}

static void probe_main(Run *run, const Game *game) {
    probe_side(3); /* The side of the picture comes first. */
    for (int side = 2; side <= 8; side++) {
        probe_side(side);
    }
    for (int shift = 0; shift <= 56; shift += 56) {
        uint64_t mask = UINT64_C(0x7) << shift;
        probe_covers(mask, mask, true);
        probe_covers(UINT64_C(0xf) << shift, mask, true);
        probe_covers(UINT64_C(0x5) << shift, mask, false);
        probe_covers(UINT64_C(0xe) << shift, mask, false);
    }
}
