static void probe_main(Run *run, const Game *game) {
    const int numbers[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    const bool played[9] = {false, true, false, false, false,
                            false, true, true,  true};
    bool hits[9];
    for (int cell = 0; cell < 9; cell++) {
        hits[cell] = played[cell];
    }
    Ticket original = {.board = 1,
                       .side = 3,
                       .numbers = numbers,
                       .hits = hits,
                       .won = true};

    probe_call("copy_of(), given a ticket that has won,");
    Ticket copy = copy_of(run, &original);
    if (copy.board != 1 || copy.side != 3 || !copy.won) {
        probe_fail("gives a copy with another board, side or flag.");
    }
    for (int cell = 0; cell < 9; cell++) {
        if (copy.numbers[cell] != numbers[cell]) {
            probe_fail("gives a copy with other numbers.");
        }
        if (original.hits[cell] != played[cell]) {
            probe_fail("changes the hits of the original.");
        }
        if (copy.hits[cell] != played[cell]) {
            probe_fail("gives a copy that differs from it in hits[%d].",
                       cell);
        }
    }
    copy.hits[0] = true;
    if (original.hits[0]) {
        probe_fail("gives a copy that cannot be marked without marking "
                   "the original too.");
    }
}
