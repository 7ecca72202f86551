/* Seats in a cinema. It is WRONG on purpose: chapter 14 tells how. */
#include <stdio.h>

enum { SEATS = 6, FREE = 0 };

/* Gives a customer the first free seat, if there is one. */
static void book(int *seats, int customer) {
    for (int s = 0; s < SEATS; s++) {
        if (seats[s] == FREE) {
            seats[s] = customer;
            break;
        }
    }
}

/* Frees the seats of a customer who cannot come. */
static void cancel(int *seats, int customer) {
    for (int s = 0; s < SEATS; s++) {
        if (seats[s] == customer) {
            seats[s] = FREE;
            break;
        }
    }
}

int main(void) {
    int seats[SEATS] = {FREE};
    book(seats, 7);
    book(seats, 8);
    book(seats, 7);
    cancel(seats, 8);
    cancel(seats, 7);
    for (int s = 0; s < SEATS; s++) {
        printf(" %d", seats[s]);
    }
    printf("\n");
    return 0;
}
