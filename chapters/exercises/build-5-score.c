/* Stage 5 of 9: score the winner.
 *
 * The winner's score is the sum of its unmarked numbers, times the
 * number that was just drawn. That is the answer to part 1 of the
 * puzzle. Numbers stay below 100, so a score fits an int. It may be 0.
 *
 * Print two more lines:
 *
 *   $ cc -Wall -Wextra -g work/build-5-score.c -o work/day4
 *   $ work/day4 < traces/three-boards.txt
 *   Board 1 wins on turn 9
 *   Unmarked sum: 235
 *   Part 1: 2585
 */
