/* WRONG on purpose: it plays on a copy, to keep the ticket clean. */
#include <stdio.h>

typedef struct {
    int numbers[3];
    int *hits;
} Ticket;

static void mark(Ticket *ticket, int number) {
    for (int cell = 0; cell < 3; cell++) {
        if (ticket->numbers[cell] == number) {
            ticket->hits[cell] = 1;
        }
    }
}

int main(void) {
    int hits[3] = {0, 0, 0};
    Ticket clean = {{7, 12, 9}, hits};
    Ticket copy = clean;
    mark(&copy, 14);
    mark(&copy, 12);
    mark(&copy, 6);
    printf("The clean ticket's hits: %d %d %d\n", clean.hits[0],
           clean.hits[1], clean.hits[2]);
    return 0;
}
