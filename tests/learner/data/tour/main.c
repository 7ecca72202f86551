/* A tour of what learners write, to be compared with what gdb sees. It reads "12 word" and a line.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "list.h"

enum colour { RED, GREEN = 5, BLUE };

struct card {
    int seen[2][3];
    char name[6];
    bool won;
    struct {
        float x;
        double y;
    } at;
};

struct flags {
    unsigned small : 3;
    int sign : 5;
    unsigned wide : 12;
};

int primes[4] = {2, 3, 5, 7};
struct card deck[2];

static int by_value(const void *a, const void *b) {
    int left = *(const int *)a;
    int right = *(const int *)b;
    return left - right;
}

static struct card renamed(struct card card, char letter) {
    struct card result = card;
    result.name[0] = letter;
    return result;
}

static long fill(int rows, int columns) {
    short grid[rows][columns];
    long sum = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            grid[r][c] = (short)(r * 10 - c);
            sum += grid[r][c];
        }
    }
    return sum;
}

static void read_input(void) {
    int number;
    char word[8];
    char line[16];
    if (scanf("%d %7s ", &number, word) == 2 && fgets(line, sizeof line, stdin)) {
        char *token = strtok(line, ",");
        number += atoi(token);
        printf("%d %s\n", number, word);
    }
}

int main(void) {
    struct card card = {{{1, 2, 3}, {4, 5, 6}}, "first", false, {1.5F, -2.25}};
    deck[1] = renamed(card, 'F');
    memset(card.seen, 0, sizeof card.seen[0]);
    memmove(primes, primes + 1, 3 * sizeof *primes);

    enum colour colour = GREEN;
    struct flags flags = {0};
    flags.small = 5;
    flags.sign = -7;
    flags.wide = 3000;
    long double precise = 0.5L;
    precise *= 3;
    unsigned long long huge = 18000000000000000000ULL;

    int *numbers = malloc(2 * sizeof *numbers);
    numbers[0] = 9;
    numbers[1] = 4;
    numbers = realloc(numbers, 3 * sizeof *numbers);
    numbers[2] = 6;
    qsort(numbers, 3, sizeof *numbers, by_value);

    Node *head = NULL;
    for (int i = 0; i < 9; i++) {
        if (i == 1) {
            colour = BLUE;
            continue;
        }
        head = push(head, numbers[i]);
        if (i == 2) {
            card.won = true;
            break;
        }
    }
    int count = length(head);
    long sum = fill(count, 3);
    read_input();
    puts("one");
    puts("two");
    printf("%d %ld %d %llu %Lg %d\n", count, sum, colour, huge, precise, flags.sign);
    drop(head);
    free(numbers);
    return 0;
}
