enum { PROBE_ROOM = 8, PROBE_UNTOUCHED = -7 };

typedef struct {
    const char *text;
    const char *shown; /* The text as C spells it. */
    int most;
    int count;
    int numbers[PROBE_ROOM];
} ProbeRow;

static const ProbeRow PROBE_ROWS[] = {
    {" 7 12  9", " 7 12  9", 5, 3, {7, 12, 9}},
    {"7,12,9", "7,12,9", 5, 3, {7, 12, 9}},
    {"7\t12\t9\r", "7\\t12\\t9\\r", 5, 3, {7, 12, 9}},
    {"07 12 09 ", "07 12 09 ", 5, 3, {7, 12, 9}},
    {"0 10  0", "0 10  0", 5, 3, {0, 10, 0}},
    {"010, 00", "010, 00", 5, 2, {10, 0}},
    {"100 2048 999999", "100 2048 999999", 5, 3, {100, 2048, 999999}},
    {"| 4 | 5;6 |", "| 4 | 5;6 |", 5, 3, {4, 5, 6}},
    {"", "", 5, 0, {0}},
    {"  \r", "  \\r", 5, 0, {0}},
    {"1 2 3 4", "1 2 3 4", 2, 2, {1, 2}},
    {"1 2 34", "1 2 34", 3, 3, {1, 2, 34}},
    {"5", "5", 0, 0, {0}},
};

static void probe_spell(char *text, const int *numbers, int count) {
    int length = sprintf(text, "%s", count > 0 ? "" : " nothing");
    for (int k = 0; k < count && k < PROBE_ROOM; k++) {
        length += sprintf(&text[length], " %d", numbers[k]);
    }
}

static void probe_row(const ProbeRow *row) {
    int numbers[PROBE_ROOM];
    for (int k = 0; k < PROBE_ROOM; k++) {
        numbers[k] = PROBE_UNTOUCHED;
    }
    probe_call("read_numbers(\"%s\", numbers, %d)", row->shown,
               row->most);
    int count = read_numbers(row->text, numbers, row->most);
    for (int k = row->most; k < PROBE_ROOM; k++) {
        if (numbers[k] != PROBE_UNTOUCHED) {
            probe_fail("writes to numbers[%d], but has room for only %d.",
                       k, row->most);
        }
    }
    int stored = 0;
    while (stored < count && stored < PROBE_ROOM &&
           numbers[stored] != PROBE_UNTOUCHED) {
        stored++;
    }
    bool same = stored == row->count;
    for (int k = 0; same && k < stored; k++) {
        same = numbers[k] == row->numbers[k];
    }
    if (!same && stored == count) {
        char given[128];
        char wanted[128];
        probe_spell(given, numbers, stored);
        probe_spell(wanted, row->numbers, row->count);
        probe_fail("reads%s, and should read%s.", given, wanted);
    }
    if (count != row->count) {
        probe_fail("returns %d, and should return %d.", count,
                   row->count);
    }
    if (!same) {
        probe_fail("leaves numbers[%d] as it was.", stored);
    }
}

static void probe_main(Run *run, const Game *game) {
    for (size_t i = 0; i < sizeof PROBE_ROWS / sizeof *PROBE_ROWS; i++) {
        probe_row(&PROBE_ROWS[i]);
    }
}
