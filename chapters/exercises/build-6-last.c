/* Stage 6 of 9: the last winner.
 *
 * Part 2 asks for the score of the board that wins last. So play on
 * after the first win, with one for loop over all the boards on each
 * turn. Every board wins in the end, and each wins only once: you will
 * have to remember which have won.
 *
 * Print each win as it happens, with its score. Boards that win on the
 * same turn come in the order of the file. Then print the first score
 * and the last:
 *
 *   $ cc -Wall -Wextra -g work/build-6-last.c -o work/day4
 *   $ work/day4 < traces/three-boards.txt
 *   Board 1 wins on turn 9 with 2585
 *   Board 3 wins on turn 14 with 2724
 *   Board 2 wins on turn 15 with 2422
 *   Part 1: 2585
 *   Part 2: 2422
 *
 * That solves the whole puzzle. Once this stage passes, try your program
 * on harder games with: build/bingo check work/build-6-last.c
 */
