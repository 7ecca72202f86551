#include <stdio.h>

int main(void) {
    int number;
    if (scanf("%d", &number) != 1) {
        printf("There is no number to read.\n");
        return 1;
    }
    printf("The first draw is %d.\n", number);
    return 0;
}
