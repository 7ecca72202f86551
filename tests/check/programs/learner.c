/* A stand-alone solver for bingo check to try, with a choice of mistakes and of ways to print.
 *
 *     learner MISTAKE FORMAT [FILE]
 *
 * It reads FILE or standard input. In FORMAT, | ends a line, 1 and 2 after a % are the answers, and
 * %e turns to standard error, %k crashes and %x exits with 3. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST = 100, SIDE = 5, AREA = 25 };

typedef struct {
    int turn, number, sum, score;
} Win;

typedef struct {
    const char *mistake;
    int draws[MOST], draw_count;
    int cells[MOST][AREA], board_count;
    bool marked[MOST][AREA];
    Win wins[MOST];
    int win_count;
} Hall;

static bool makes(const Hall *hall, const char *mistake) {
    return strcmp(hall->mistake, mistake) == 0;
}

static void read_game(Hall *hall, FILE *file) {
    do {
        hall->draw_count += fscanf(file, "%d", &hall->draws[hall->draw_count]) == 1;
    } while (hall->draw_count < MOST && fgetc(file) == ',');
    int count = 0;
    while (count < MOST * AREA &&
           fscanf(file, "%d", &hall->cells[count / AREA][count % AREA]) == 1) {
        count++;
    }
    hall->board_count = count / AREA - makes(hall, "drops-last");
}

static bool is_full(const Hall *hall, int board, int start, int stride) {
    for (int k = 0; k < SIDE; k++) {
        int cell = start + k * stride;
        if (!hall->marked[board][cell] && !(makes(hall, "zero") && hall->cells[board][cell] == 0)) {
            return false;
        }
    }
    return true;
}

static bool wins(Hall *hall, int board, int turn) {
    Win win = {.turn = turn + 1, .number = hall->draws[turn]};
    for (int cell = 0; cell < AREA; cell++) {
        hall->marked[board][cell] |= hall->cells[board][cell] == win.number &&
                                     !(makes(hall, "blind-to-99") && win.number == 99);
        win.sum += hall->marked[board][cell] ? 0 : hall->cells[board][cell];
    }
    bool won = makes(hall, "diagonal") && is_full(hall, board, 0, SIDE + 1);
    for (int k = 0; k < SIDE; k++) {
        bool tests_column = !(makes(hall, "no-middle") && k == 2);
        won = won || is_full(hall, board, k * SIDE, 1) ||
              (tests_column && is_full(hall, board, k, SIDE));
    }
    win.score = (win.sum + makes(hall, "plus-one")) * win.number;
    win.score = makes(hall, "16-bits") ? win.score % 65536 : win.score;
    if (won) {
        hall->wins[hall->win_count++] = win;
    }
    return won;
}

static void play(Hall *hall) {
    int list[MOST];
    int count = hall->board_count;
    for (int i = 0; i < count; i++) {
        list[i] = i;
    }
    for (int turn = 0; turn < hall->draw_count; turn++) {
        for (int i = 0; i < count; i++) {
            if (wins(hall, list[i], turn)) {
                memmove(list + i, list + i + 1, (size_t)(--count - i) * sizeof *list);
                i = makes(hall, "break") ? count : makes(hall, "skip") ? i : i - 1;
            }
        }
    }
}

static int print(const char *format, int first, int last) {
    FILE *out = stdout;
    for (; *format; format++) {
        if (*format != '%') {
            fputc(*format == '|' ? '\n' : *format, out);
        } else if (*++format == 'x') {
            return 3;
        } else if (*format == 'k') {
            fflush(out);
            raise(SIGABRT);
        } else if (*format == 'e') {
            out = stderr;
        } else {
            fprintf(out, "%d", *format == '1' ? first : last);
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    FILE *file = argc > 3 ? fopen(argv[3], "r") : stdin;
    if (argc < 3 || !file) {
        perror(argv[argc - 1]);
        return 1;
    }
    Hall hall = {.mistake = argv[1]};
    read_game(&hall, file);
    fclose(file);
    play(&hall);
    Win last = hall.wins[hall.win_count > 0 ? hall.win_count - 1 : 0];
    if (makes(&hall, "crash-on-5") && hall.wins[0].turn == SIDE) {
        raise(SIGABRT);
    }
    while (makes(&hall, "hang-on-5") && hall.wins[0].turn == SIDE) {
        pause();
    }
    last.score += makes(&hall, "last-plus-one") ? last.number : 0;
    return print(argv[2], hall.wins[0].score, last.score);
}
