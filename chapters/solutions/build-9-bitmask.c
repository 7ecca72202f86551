/* Stage 9: a solution. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 5, MAX_BOARDS = 100, MAX_DRAWS = 100 };

typedef struct {
    int numbers[SIDE][SIDE];
    unsigned long hits; /* One bit for each cell. */
    bool won;
} Ticket;

/* Reads the first line into `draws`. Returns how many there are. */
static int read_draws(int draws[]) {
    int count = 0;
    while (count < MAX_DRAWS && scanf("%d", &draws[count]) == 1) {
        count++;
        if (getchar() != ',') {
            break; /* The line has ended. */
        }
    }
    return count;
}

/* Reads one board. Returns false if the input ends first. */
static bool read_board(int board[SIDE][SIDE]) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            if (scanf("%d", &board[row][column]) != 1) {
                return false;
            }
        }
    }
    return true;
}

/* A word in which only the bit of one cell is set. */
static unsigned long bit_of(int row, int column) {
    return 1UL << (row * SIDE + column);
}

/* Makes a ticket as good as new. */
static void reset(Ticket *ticket) {
    ticket->hits = 0;
    ticket->won = false;
}

static void mark(Ticket *ticket, int number) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            if (ticket->numbers[row][column] == number) {
                ticket->hits |= bit_of(row, column);
            }
        }
    }
}

static bool has_line(const Ticket *ticket) {
    for (int k = 0; k < SIDE; k++) {
        unsigned long across = 0; /* The mask of row k. */
        unsigned long down = 0;   /* The mask of column k. */
        for (int j = 0; j < SIDE; j++) {
            across |= bit_of(k, j);
            down |= bit_of(j, k);
        }
        if ((ticket->hits & across) == across) {
            return true;
        }
        if ((ticket->hits & down) == down) {
            return true;
        }
    }
    return false;
}

static int unmarked_sum(const Ticket *ticket) {
    int sum = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            if ((ticket->hits & bit_of(row, column)) == 0) {
                sum += ticket->numbers[row][column];
            }
        }
    }
    return sum;
}

static void print_marks(const Ticket tickets[], int count) {
    printf("Marks:");
    for (int b = 0; b < count; b++) {
        printf(" %07lx", tickets[b].hits);
    }
    printf("\n");
}

/* Plays whole turns until `wanted` boards have won, or the draws run
 * out. Returns the score of the last of those winners. */
static int play(Ticket tickets[], int count, const int draws[],
                int draw_count, int wanted) {
    int wins = 0;
    int score = 0;
    for (int t = 0; t < draw_count && wins < wanted; t++) {
        for (int b = 0; b < count; b++) {
            if (tickets[b].won) {
                continue;
            }
            mark(&tickets[b], draws[t]);
            if (has_line(&tickets[b])) {
                tickets[b].won = true;
                wins++;
                if (wins <= wanted) {
                    score = unmarked_sum(&tickets[b]) * draws[t];
                }
            }
        }
    }
    return score;
}

int main(void) {
    int draws[MAX_DRAWS];
    int draw_count = read_draws(draws);

    Ticket *tickets = malloc(MAX_BOARDS * sizeof(Ticket));
    if (tickets == NULL) {
        fprintf(stderr, "out of memory\n");
        return 1;
    }
    int count = 0;
    while (count < MAX_BOARDS && read_board(tickets[count].numbers)) {
        reset(&tickets[count]);
        count++;
    }

    int last = play(tickets, count, draws, draw_count, count);
    print_marks(tickets, count);

    for (int b = 0; b < count; b++) {
        reset(&tickets[b]);
    }
    int first = play(tickets, count, draws, draw_count, 1);
    print_marks(tickets, count);

    printf("Part 1: %d\n", first);
    printf("Part 2: %d\n", last);
    free(tickets);
    return 0;
}
