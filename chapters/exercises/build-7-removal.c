/* Stage 7 of 9: again, with removal.
 *
 * Solve it again, but take each winner out of the game in place of
 * passing over it. Keep a list of the boards in play, and loop over that.
 *
 * What you need:
 *
 *   int in_play[100];   and a count make a list. Start it as 0, 1, 2...
 *       Slot i then leads to boards[in_play[i]].
 *   To remove slot i, move each later entry down by one, and take 1 off
 *       the count. That keeps the list in the order of the file.
 *
 * After each win, print the boards that are still in play, counted from
 * 1. The rest of the output stays:
 *
 *   $ cc -Wall -Wextra -g work/build-7-removal.c -o work/day4
 *   $ work/day4 < traces/three-boards.txt
 *   Board 1 wins on turn 9 with 2585
 *   In play: 2 3
 *   Board 3 wins on turn 14 with 2724
 *   In play: 2
 *   Board 2 wins on turn 15 with 2422
 *   In play:
 *   Part 1: 2585
 *   Part 2: 2422
 */
