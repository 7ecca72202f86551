/* A stand-alone solver for bingo check to try, with a choice of mistakes and of ways to print.
 *
 *     learner MISTAKES FORMAT [FILE]
 *
 * It reads FILE or standard input, and has room for 100 boards. In FORMAT, | ends a line, and:
 *
 *     %1 %2  the answers          %3  the score of the last winner but one
 *     %w     every win            %.  the answer to part 1, as 57.582
 *     %c     a count a board      %e  turns to standard error
 *     %?     asks for a part, and prints its answer
 *     %k     crashes              %x  exits with 3              %h  hangs
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST = 100, SIDE = 5, AREA = 25 };

/* The mistakes, in the order of their names below. */
enum {
    SKIP,
    ZERO,
    DIAGONAL,
    DROPS_LAST,
    NO_MIDDLE,
    BLIND_TO_99,
    SIXTEEN_BITS,
    PLUS_ONE,
    LAST_PLUS_ONE,
    CRASH_ON_5,
    HANG_UNLESS_NEXT,
    LATE_START,
    SCORE_IS_FLAG,
    INDEX_IS_FLAG,
    SHORT_LINE,
    OWN_DRAWS,
    MISTAKE_COUNT
};
static const char *const NAMES[MISTAKE_COUNT] = {
    "skip",          "zero",          "diagonal",         "drops-last",
    "no-middle",     "blind-to-99",   "16-bits",          "plus-one",
    "last-plus-one", "crash-on-5",    "hang-unless-next", "late-start",
    "score-is-flag", "index-is-flag", "short-line",       "own-draws"};

typedef struct {
    int board, turn, number, score;
} Win;

typedef struct {
    bool makes[MISTAKE_COUNT];
    int draws[MOST], draw_count;
    int cells[MOST][AREA], board_count;
    bool marked[MOST][AREA];
    Win wins[MOST + 1];
    int win_count;
} Hall;

static void read_game(Hall *hall, FILE *file) {
    if (hall->makes[OWN_DRAWS]) {
        char word[400];
        if (fscanf(file, "%399s", word) == 1 && !strchr(word, ',')) {
            rewind(file); /* There is no line of draws to skip. */
        }
        for (; hall->draw_count < MOST; hall->draw_count++) {
            hall->draws[hall->draw_count] = hall->draw_count * 37 % MOST;
        }
    } else {
        do {
            hall->draw_count += fscanf(file, "%d", &hall->draws[hall->draw_count]) == 1;
        } while (hall->draw_count < MOST && fgetc(file) == ',');
    }
    int count = 0;
    while (count < MOST * AREA &&
           fscanf(file, "%d", &hall->cells[count / AREA][count % AREA]) == 1) {
        count++;
    }
    hall->board_count = count / AREA - hall->makes[DROPS_LAST];
}

static bool is_full(const Hall *hall, int board, int start, int stride) {
    for (int k = 0; k < SIDE; k++) {
        int cell = start + k * stride;
        if (!hall->marked[board][cell] && !(hall->makes[ZERO] && hall->cells[board][cell] == 0)) {
            return false;
        }
    }
    return true;
}

static bool has_line(const Hall *hall, int board) {
    for (int k = 0; k < SIDE; k++) {
        bool tests_column = !(hall->makes[NO_MIDDLE] && k == 2);
        if (is_full(hall, board, k * SIDE, 1) || (tests_column && is_full(hall, board, k, SIDE))) {
            return true;
        }
    }
    return hall->makes[DIAGONAL] && is_full(hall, board, 0, SIDE + 1);
}

static bool wins(Hall *hall, int board, int turn) {
    Win win = {.board = board, .turn = turn + 1, .number = hall->draws[turn]};
    int sum = hall->makes[PLUS_ONE];
    bool is_hit = false;
    for (int cell = 0; cell < AREA; cell++) {
        if (hall->cells[board][cell] == win.number &&
            !(hall->makes[BLIND_TO_99] && win.number == 99)) {
            hall->marked[board][cell] = true;
            is_hit = true;
        }
        sum += hall->marked[board][cell] ? 0 : hall->cells[board][cell];
    }
    win.score = hall->makes[SIXTEEN_BITS] ? sum * win.number % 65536 : sum * win.number;
    if (hall->makes[SCORE_IS_FLAG] && (!is_hit || win.score == 0)) {
        return false;
    }
    if ((hall->makes[LATE_START] && turn < SIDE) || !has_line(hall, board)) {
        return false;
    }
    hall->wins[hall->win_count++] = win;
    return true;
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
                count--;
                memmove(list + i, list + i + 1, (size_t)(count - i) * sizeof *list);
                i -= !hall->makes[SKIP];
            }
        }
    }
}

/* The win that is `back` places before the last; all zeros if there is none. */
static Win late_win(const Hall *hall, int back) {
    return hall->win_count > back ? hall->wins[hall->win_count - 1 - back] : (Win){0};
}

static void hang(void) {
    for (;;) {
        pause();
    }
}

static void print_list(FILE *out, const Hall *hall, char letter) {
    for (int i = 0; i < hall->win_count; i++) {
        Win win = hall->wins[i];
        if (letter == 'w') {
            fprintf(out, "Board %d wins with score %d\n", win.board, win.score);
        } else {
            fprintf(out, "count: %d\n", win.turn < 60 ? win.turn : 2147483647);
        }
    }
}

static void ask_for_part(int first, int last) {
    char reply[8];
    printf("Which part (1 or 2)? ");
    if (fgets(reply, sizeof reply, stdin) && reply[1] == '\n') {
        printf("%d\n", reply[0] == '1' ? first : last);
    }
}

static int print(const char *format, const Hall *hall, int first, int last) {
    FILE *out = stdout;
    for (; *format; format++) {
        if (*format != '%') {
            fputc(*format == '|' ? '\n' : *format, out);
            continue;
        }
        format++;
        switch (*format) {
        case 'x':
            return 3;
        case 'k':
            fflush(out);
            abort();
        case 'h':
            hang();
            break;
        case 'e':
            out = stderr;
            break;
        case '?':
            ask_for_part(first, last);
            break;
        case '.':
            fprintf(out, "%d.%03d", first / 1000, first % 1000);
            break;
        case '3':
            fprintf(out, "%d", late_win(hall, 1).score);
            break;
        case 'w':
        case 'c':
            print_list(out, hall, *format);
            break;
        default:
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
    static Hall hall;
    for (char *name = strtok(argv[1], ","); name; name = strtok(NULL, ",")) {
        for (int i = 0; i < MISTAKE_COUNT; i++) {
            hall.makes[i] |= strcmp(name, NAMES[i]) == 0;
        }
    }
    read_game(&hall, file);
    fclose(file);
    play(&hall);
    Win first = hall.wins[0];
    Win last = late_win(&hall, 0);
    if (hall.makes[CRASH_ON_5] && first.turn == SIDE) {
        abort();
    }
    if (hall.makes[HANG_UNLESS_NEXT] && hall.win_count > 1 &&
        last.turn > late_win(&hall, 1).turn + 1) {
        hang();
    }
    if (hall.makes[INDEX_IS_FLAG] && last.board == 0) {
        return 0;
    }
    if (hall.makes[SHORT_LINE] && hall.draw_count >= 68) {
        first.score = 0;
    }
    if (hall.makes[LAST_PLUS_ONE]) {
        last.score += last.number;
    }
    return print(argv[2], &hall, first.score, last.score);
}
