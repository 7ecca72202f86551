/* Stage 4 of 9: find a win.
 *
 * A board wins when one of its rows or one of its columns is all marked.
 * Diagonals do not count. Play the draws, a turn each, until a board
 * wins; one always does. If several win on the same turn, the first of
 * them in the file is the winner.
 *
 * What you need:
 *
 *   bool has_line(...)   is a function that gives true or false, with
 *       #include <stdbool.h>. Let it test one board.
 *   break   leaves only the innermost loop. A return in main leaves
 *       them all, and ends the program.
 *
 * Print the boards no more. Print the winner and its turn, both counted
 * from 1:
 *
 *   $ cc -Wall -Wextra -g work/build-4-win.c -o work/day4
 *   $ work/day4 < traces/three-boards.txt
 *   Board 1 wins on turn 9
 */
