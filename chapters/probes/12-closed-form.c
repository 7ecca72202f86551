static void probe_expect(int given, int wanted) {
    if (given != wanted) {
        probe_fail("gives %d, and should give %d.", given, wanted);
    }
}

static void probe_time_numbers(Run *run, const Game *game) {
    int *when = run_alloc(run, game->number_limit, sizeof(int));
    TRACE_PASS(run, GOAL_ALL);
    probe_call("time_numbers()");
    time_numbers(run, game, when);
    for (int number = 0; number < game->number_limit; number++) {
        int t = 0;
        while (t < game->draw_count && game->draws[t] != number) {
            t++;
        }
        if (when[number] != t && t == game->draw_count) {
            probe_fail("gives the time %d to a number that is not among "
                       "the %d draws.",
                       when[number], t);
        } else if (when[number] != t) {
            probe_fail("gives the time %d to a number that is marked at "
                       "the time %d.",
                       when[number], t);
        }
    }
}

/* Each place in turn holds the one time that differs from the others. */
static void probe_main(Run *run, const Game *game) {
    const int cells[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    for (int k = 0; k < 3; k++) {
        int when[9] = {2, 2, 2, 9, 9, 9, 9, 9, 9};
        when[k] = 5;
        probe_call("line_time(), for a row with the times %d, %d and %d,",
                   when[0], when[1], when[2]);
        probe_expect(line_time(when, cells, 1, 3), 5);
    }
    for (int k = 0; k < 3; k++) {
        int when[9] = {2, 9, 9, 2, 9, 9, 2, 9, 9};
        when[3 * k] = 5;
        probe_call("line_time(), for a column with the times %d, %d and "
                   "%d,",
                   when[0], when[3], when[6]);
        probe_expect(line_time(when, cells, 3, 3), 5);
    }
    for (int k = 0; k < 4; k++) {
        int times[4] = {7, 7, 7, 7};
        times[k] = 3;
        probe_call("board_time(), for the times %d, %d, %d and %d,",
                   times[0], times[1], times[2], times[3]);
        probe_expect(board_time(times, 4), 3);
    }
    probe_time_numbers(run, game);
}
