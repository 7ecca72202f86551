/* Stage 1 of 9: read the draws.
 *
 * This file is empty but for this comment. Over nine stages it grows
 * into a whole bingo program, and every line of it will be yours.
 *
 * The game comes on standard input. Its first line holds the draws:
 * from 10 to 100 numbers, each from 0 to 99, with commas between them.
 * Read them into an array, and leave the boards after them unread.
 *
 * What you need:
 *
 *   #include <stdio.h>   declares printf, scanf and getchar.
 *   int main(void) { ... return 0; }   is where a program starts.
 *   scanf("%d", &x)   skips blanks and line ends, and reads a number
 *       into x. It gives 1 if there was a number to read.
 *   getchar()   reads one character: after a draw, either a ',' or the
 *       '\n' that ends the line.
 *
 * Print how many draws there are, and then the draws. To try it by hand,
 * compile it with cc and feed it a game with <:
 *
 *   $ cc -Wall -Wextra -g work/build-1-draws.c -o work/day4
 *   $ work/day4 < traces/three-boards.txt
 *   Count: 32
 *   Draws: 20 27 28 29 4 8 5 31 11 13 16 19 2 12 14 1 9 18 ...
 *
 * The check counts words and line ends, and not how many spaces you
 * print. It ignores fprintf(stderr, ...), so use that to debug.
 */
