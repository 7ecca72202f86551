/* What a struct copy copies. Chapter 8 tells the story. */
#include <stdio.h>

typedef struct {
    int plain;
    int array[1];
    int *pointer;
} Box;

int main(void) {
    int elsewhere = 0;
    Box original = {0, {0}, &elsewhere};

    Box copy = original;
    copy.plain = 1;
    copy.array[0] = 1;
    copy.pointer[0] = 1;

    printf("plain %d, array %d, pointer %d\n", original.plain,
           original.array[0], original.pointer[0]);
    return 0;
}
