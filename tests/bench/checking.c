/* The targets for checking one C program, and for grading a class. */
#include "bench/measure.h"

#define CARDS "'" PROJECT_DIR "/chapters/examples/cards.c'"
#define DAY4 "'" PROJECT_DIR "/chapters/examples/day4.c'"

/* Makes a folder of hand-ins. Half are right, and the others make one of two mistakes. */
static void make_class(Bench *bench, int count) {
    Text script;
    text_set(&script,
             "class=class-%d; rm -rf $class $class.graded; mkdir $class; i=0; "
             "while [ $i -lt %d ]; do case $((i %% 4)) in "
             "1) cat " CARDS ";; 3) cat " DAY4 ";; "
             "*) sed 's/cards\\[k\\] = cards\\[count\\];/& k--;/' " CARDS ";; "
             "esac > $class/student_$i.c; i=$((i + 1)); done",
             count, count);
    prepare(bench, script.chars);
}

void bench_checking(Bench *bench) {
    prepare(bench, "rm -rf alone; mkdir alone; cp " CARDS " alone/cards.c");
    Work check = {.words = WORDS("sh", "-c", "cd alone && exec \"$0\" check cards.c", bench->bingo),
                  .status = 1};
    measure(bench, &check, 1, 3);
    report(bench, "Check a wrong C program", "< 5 s", check.ms < 5000, "%.1f s", check.ms / 1000);

    make_class(bench, 30);
    make_class(bench, 300);
    Work classes[] = {{.words = WORDS(bench->bingo, "grade", "class-30", "--jobs", "2")},
                      {.words = WORDS(bench->bingo, "grade", "class-300", "--jobs", "2")}};
    measure(bench, classes, COUNT(classes), 1);
    report(bench, "Grade 30 C hand-ins, two at a time", "< 60 s", classes[0].ms < 60000, "%.1f s",
           classes[0].ms / 1000);
    report(bench, "Grade 300 / 30", "<= 12x", classes[1].ms <= 12 * classes[0].ms, "%.1fx (%.0f s)",
           classes[1].ms / classes[0].ms, classes[1].ms / 1000);
}
