/* Stage 3 of 9: mark the numbers.
 *
 * Play the first 10 draws: mark each of them on every board that holds
 * it. No number is drawn twice, or stands twice on a board.
 *
 * There are two ways to remember a mark, and either will do:
 *
 *   Write over the number, with a value that no board can hold. Give it
 *       a name: enum { MARKED = ... }; makes a constant.
 *   Keep a second array, bool marked[100][5][5] = {0};. That needs
 *       #include <stdbool.h>. Without the = {0}, an array inside a
 *       function starts full of rubbish.
 *
 * Leave out the line that counts the boards. Print each board as before,
 * but with a * in place of each marked number:
 *
 *   $ cc -Wall -Wextra -g work/build-3-mark.c -o work/day4
 *   $ work/day4 < traces/three-boards.txt
 *   Board 1
 *     9  *  * 18  2
 *    22 24  *  1 26
 *    23 30  *  6  7
 *    21  0  *  *  *
 *    12 17  * 14  3
 *   Board 2
 *   ...
 */
