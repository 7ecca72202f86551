/* Stage 2 of 9: read the boards.
 *
 * After the draws come from 1 to 100 boards, each of 5 rows of 5
 * numbers. Nothing says how many: read boards until the input ends.
 *
 * What you need:
 *
 *   int boards[100][5][5];   is 100 boards. boards[b][row][column] is
 *       one number, and each index counts from 0.
 *   void f(int board[5][5])   is a function that takes one board. Call
 *       it as f(boards[b]). What it changes, it changes in boards.
 *   scanf("%d", &x)   skips the blank lines for you. At the end of the
 *       input it does not give 1, and leaves x as it was.
 *   printf("%3d", x)   pads a number, so that columns line up.
 *
 * Keep reading the draws, but print them no more. Print how many boards
 * there are, and then each board under its number, counted from 1:
 *
 *   $ cc -Wall -Wextra -g work/build-2-boards.c -o work/day4
 *   $ work/day4 < traces/three-boards.txt
 *   Boards: 3
 *   Board 1
 *     9 20  4 18  2
 *    22 24 31  1 26
 *    23 30 27  6  7
 *    21  0 11  5 28
 *    12 17 29 14  3
 *   Board 2
 *   ...
 */
