/* The targets for whole commands, from the start of the process to its end. */
#include "bench/measure.h"

/* A program's memory differs by about this much from one run to the next. */
static const double SAME_MB = 0.5;

#define BINGO(...) .words = WORDS(bench->bingo, __VA_ARGS__)
#define SHELL(script) .words = WORDS("sh", "-c", script, bench->bingo)

static void report_ratio(Bench *bench, const char *work, const Work *a, const Work *b,
                         double most) {
    Text target;
    text_set(&target, "<= %gx", most);
    report(bench, work, target.chars, a->ms <= most * b->ms, "%.2fx (%.1f / %.1f ms)",
           a->ms / b->ms, a->ms, b->ms);
}

static void report_same_memory(Bench *bench, const char *work, const Work *a, const Work *b) {
    report(bench, work, "the same", a->mb <= b->mb + SAME_MB, "%.1f / %.1f MB", a->mb, b->mb);
}

/* Each pair runs by itself: a program is quicker right after another has read the same file, so a
 * third in the round would favour one of the two. */
static void solving(Bench *bench) {
    Work lf[] = {{BINGO("solve", "1m.txt")}, {.words = WORDS("cat", "1m.txt")}};
    measure(bench, lf, COUNT(lf), 200);
    report_ratio(bench, "1M boards / `cat`", &lf[0], &lf[1], 2);
    report(bench, "1M boards, memory", "< 8 MB", lf[0].mb < 8, "%.1f MB", lf[0].mb);

    Work endings[] = {{BINGO("solve", "crlf.txt")}, {BINGO("solve", "1m.txt")}};
    measure(bench, endings, COUNT(endings), 100);
    report_ratio(bench, "1M boards, CRLF / LF", &endings[0], &endings[1], 1.25);

    Work slow[] = {{BINGO("solve", "1m.txt", "--reader", "plain")},
                   {BINGO("solve", "1m.txt", "--reader", "swar")}};
    measure(bench, slow, COUNT(slow), 3);
    report(bench, "1M boards, plain parser / SWAR", ">= 2x", slow[0].ms >= 2 * slow[1].ms,
           "%.1fx (%.1f / %.1f ms)", slow[0].ms / slow[1].ms, slow[0].ms, slow[1].ms);
}

/* Times a file of about 25 million cells, which a script makes from 1m.txt or from nothing. */
static void spelling(Bench *bench, const char *name, const char *script) {
    Text command;
    text_set(&command, "%s | dd of=other.txt ibs=64k obs=1024k conv=fsync", script);
    prepare(bench, command.chars);
    Work works[] = {{BINGO("solve", "other.txt")}, {.words = WORDS("cat", "other.txt")}};
    measure(bench, works, COUNT(works), 10);
    Text work;
    text_set(&work, "%s / `cat`", name);
    report_ratio(bench, work.chars, &works[0], &works[1], 30);
}

static void spellings(Bench *bench) {
    spelling(bench, "1M boards, single spaces", "sed 's/^ //; s/  / /g' 1m.txt");
    spelling(bench, "1M boards, quoted CSV", "sed 's/^ //; s/  */\",\"/g; 3,$s/..*/\"&\"/' 1m.txt");
    spelling(bench, "1M boards, each with a caption", "sed 's/^$/Board:/' 1m.txt");
    spelling(bench, "As many cells in 3x3", "\"$0\" generate --side 3 --boards 2777778");
    spelling(bench, "As many cells in 10x10", "\"$0\" generate --side 10 --boards 250000");
}

static void scaling(Bench *bench) {
    Work works[] = {{BINGO("solve", "10m.txt")}, {BINGO("solve", "1m.txt")}};
    measure(bench, works, COUNT(works), 20);
    report_ratio(bench, "10M / 1M boards", &works[0], &works[1], 11);
    report_same_memory(bench, "10M / 1M boards, memory", &works[0], &works[1]);
}

/* `--all` may take over ten times as long for ten times the boards: its sort outgrows the cache. */
static void ordering(Bench *bench) {
    Work works[] = {{BINGO("solve", "10m.txt", "--nth", "5000000")},
                    {BINGO("solve", "1m.txt", "--nth", "500000")},
                    {BINGO("solve", "10m.txt", "--all")},
                    {BINGO("solve", "1m.txt", "--all")},
                    {SHELL("cat 1m.txt | \"$0\" solve - --all --nth 500000")}};
    measure(bench, works, COUNT(works), 3);
    report_ratio(bench, "`--nth`, 10M / 1M boards", &works[0], &works[1], 11);
    report_ratio(bench, "`--all`, 10M / 1M boards", &works[2], &works[3], 15);
    double nth = works[1].mb; /* A megabyte for a million boards is a byte for each. */
    double all = works[3].mb;
    double piped = works[4].mb;
    report(bench, "Bytes a board: `--nth`, `--all`, a pipe", "<= 32",
           nth <= 32 && all <= 32 && piped <= 32, "%.1f, %.1f, %.1f", nth, all, piped);
}

/* The shell inserts as many rows as the run has steps, under a key like that of the events. */
static void recording(Bench *bench) {
    prepare(bench,
            "\"$0\" generate --boards 6000 > long.txt; \"$0\" generate --boards 24000 > longer.txt;"
            "\"$0\" trace long.txt --solver for-loop -o long.db --replace;"
            "echo \"CREATE TABLE t (a INT, b INT, c INT, d INT, e INT, f INT, g INT, h INT,"
            " PRIMARY KEY (a, b)) WITHOUT ROWID; INSERT INTO t SELECT 1, value, value % 17,"
            " value % 80, 1, value % 100, value % 6000, value % 25 FROM"
            " generate_series(1, $(sqlite3 long.db 'SELECT steps FROM runs'));\" > rows.sql");
    Work works[] = {
        {BINGO("trace", "long.txt", "--solver", "for-loop", "-o", "a.db"), .fresh_file = "a.db"},
        {.words = WORDS("sqlite3", "-bail", "b.db", ".read rows.sql"), .fresh_file = "b.db"}};
    measure(bench, works, COUNT(works), 5);
    report_ratio(bench, "Recording 1M events / `sqlite3`", &works[0], &works[1], 1.25);

    /* A longer run needs a larger game, so the memory of a run that is not recorded comes off. */
    Work longer = {BINGO("trace", "longer.txt", "--solver", "for-loop", "-o", "c.db"),
                   .fresh_file = "c.db"};
    Work unrecorded[] = {{BINGO("solve", "longer.txt", "--solver", "for-loop")},
                         {BINGO("solve", "long.txt", "--solver", "for-loop")}};
    measure(bench, &longer, 1, 1);
    measure(bench, unrecorded, COUNT(unrecorded), 1);
    Work extra[] = {{.mb = longer.mb - unrecorded[0].mb}, {.mb = works[0].mb - unrecorded[1].mb}};
    report_same_memory(bench, "Memory that recording adds, 4M / 1M events", &extra[0], &extra[1]);
}

static void real_size(Bench *bench) {
    Work works[] = {{BINGO("trace", "100.txt", "-o", "d.db"), .fresh_file = "d.db"},
                    {BINGO("solve", "100.txt")},
                    {BINGO("--version")}};
    measure(bench, works, 1, 20);
    measure(bench, works + 1, 2, 200);
    report(bench, "Recording 100 boards with four versions", "< 100 ms", works[0].ms < 100,
           "%.1f ms", works[0].ms);
    report_ratio(bench, "100 boards / `bingo --version`", &works[1], &works[2], 1.5);
}

static void refusing(Bench *bench) {
    prepare(bench, "fill() { yes \"$1\" | tr -d '\\n' | head -c 50000000; };"
                   "cp 100.txt huge.txt; truncate -s 2G huge.txt; fill 1,2,3,4,5, > draws.txt;"
                   "(cat 100.txt; fill 7777777777) > number.txt;"
                   "(cat 100.txt; fill '1 2 3 4 5 ') > row.txt;"
                   "\"$0\" generate --boards 150000 > events.txt");
    const char *const commands[] = {"solve huge.txt", "solve draws.txt", "solve number.txt",
                                    "solve row.txt", "trace events.txt --solver for-loop -o e.db"};
    double slowest = 0;
    for (int i = 0; i < COUNT(commands); i++) {
        Text script;
        text_set(&script, "ulimit -v 1048576; exec \"$0\" %s", commands[i]);
        Work work = {SHELL(script.chars), .status = 2};
        measure(bench, &work, 1, 3);
        slowest = work.ms > slowest ? work.ms : slowest;
    }
    report(bench, "Refusing input past a limit, at worst", "< 2000 ms", slowest < 2000, "%.1f ms",
           slowest);
}

/* The page cache may hold a file in small pages or large, by how it was written, and that changes
 * the time to read it. So the games are all written the same way. */
void bench_commands(Bench *bench) {
    prepare(bench, "save() { dd of=$1 ibs=64k obs=1024k conv=fsync; };"
                   "\"$0\" generate > 100.txt; \"$0\" generate --boards 1000000 | save 1m.txt;"
                   "awk '{ print $0 \"\\r\" }' 1m.txt | save crlf.txt;"
                   "\"$0\" generate --boards 10000000 | save 10m.txt");
    solving(bench);
    spellings(bench);
    scaling(bench);
    ordering(bench);
    recording(bench);
    real_size(bench);
    refusing(bench);
    Bench anyway = {.bingo = bench->bingo};
    prepare(&anyway,
            "rm -f 100.txt 1m.txt other.txt crlf.txt 10m.txt long.txt longer.txt rows.sql huge.txt"
            " draws.txt number.txt row.txt events.txt long.db [a-e].db");
}
