/* A grid too wide to draw whole, and a long line of output. */
#include <stdio.h>

int main(void) {
    int grid[3][60] = {{0}};
    int *near = &grid[0][50];
    grid[1][40] = 7;
    puts("The answer to the puzzle is 4512");
    return *near;
}
