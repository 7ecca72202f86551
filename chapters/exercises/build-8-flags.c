/* Stage 8 of 9: again, with flags and a reset.
 *
 * Now play the game twice on the same boards: once for the last winner,
 * and after a reset for the first. A marker destroys the number under
 * it, so keep the marks apart, in a struct with a flag for the win:
 *
 *   typedef struct {
 *       int numbers[5][5];
 *       bool hits[5][5];
 *       bool won;
 *   } Ticket;
 *
 * What you need:
 *
 *   Ticket *tickets = malloc(100 * sizeof(Ticket));   gives an array
 *       that lasts until free(tickets), or NULL if there is no room. It
 *       needs #include <stdlib.h>, and starts full of rubbish.
 *   void mark(Ticket *ticket, int number)   is called as
 *       mark(&tickets[b], number), and reaches a field as ticket->won.
 *       Without the pointer it would mark a copy.
 *
 * In both passes, a board that has won gets no more marks, and a turn is
 * always played to its end. The first pass ends when all boards have won
 * or the draws run out: from now on some boards may never win, though
 * one always does. The second ends after the turn of the first win.
 *
 * Print the wins no more. After each pass, print how many marks each
 * board has. Then print the two answers:
 *
 *   $ cc -Wall -Wextra -g work/build-8-flags.c -o work/day4
 *   $ work/day4 < traces/three-boards.txt
 *   Marks: 8 12 10
 *   Marks: 8 8 6
 *   Part 1: 2585
 *   Part 2: 2422
 */
