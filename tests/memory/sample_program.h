/* A program's run, built by hand, so that these tests need no compiler. Step by step:
 *
 *      1  total = 5;                          a global; so is `bits`, but it starts as never set
 *      2  Card cards[2];                      typedef struct { int sum; char seen[2][2]; } Card;
 *      3  cards[0].sum = 7;
 *      4  cards[1] = cards[0];                with `seen` never set
 *      5  Node *head = malloc(sizeof(Node));  struct Node { int sum; Node *next; };
 *      6  head->next = malloc(sizeof(Node));
 *      7  void bump(Node *node) {             in bump.c, called from line 7 with head->next
 *      8      node->sum = 9;
 *      9  printf("%d\n", total);
 *     10  free(head->next);
 *     11  int *list = ...;                    as from calloc(2, sizeof(int)), with -4 in [1]
 *     12  list = realloc(list, 3 * sizeof(int));
 *     13  bits.high = -2; share = 0.1;        struct { unsigned low : 3; int high : 4; } bits;
 *     14  strcpy(word, "a\033b");             char word[8];
 */
#ifndef BINGO_SAMPLE_PROGRAM_H
#define BINGO_SAMPLE_PROGRAM_H

#include "trace/recording.h"

/* That run, for recording_free(). */
Recording sample_program(void);

#endif
