/* Stage 9 of 9: again, with bitmasks.
 *
 * Keep a board's 25 marks in one unsigned long, in place of the array.
 * The cell in a row and a column is bit row * 5 + column. A mask is a
 * word with just the bits of one row, or of one column, set.
 *
 * What you need:
 *
 *   1UL << n   is a word with only bit n set.
 *   word |= bit   sets a bit, and word & mask keeps the mask's bits only.
 *   (word & mask) == mask   needs its brackets: == binds tighter than &.
 *   printf("%07lx", word)   prints 7 hexadecimal digits, 4 bits to each.
 *
 * Play the two passes as before. Where you printed how many marks a board
 * has, print its word:
 *
 *   $ cc -Wall -Wextra -g work/build-9-bitmask.c -o work/day4
 *   $ work/day4 < traces/three-boards.txt
 *   Marks: 04e1086 0390cf6 01884bd
 *   Marks: 04e1086 0200cd6 0108095
 *   Part 1: 2585
 *   Part 2: 2422
 */
