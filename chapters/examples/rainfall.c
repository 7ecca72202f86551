/* Rain by the week. It is WRONG on purpose: chapter 14 tells how. */
#include <stdio.h>

int main(void) {
    int rain[3][7] = {{0, 0, 0, 0, 0, 0, 0},
                      {0, 4, 0, 0, 8, 0, 0},
                      {0, 0, 3, 0, 0, 0, 0}};
    int total = 0;
    for (int week = 0; week < 3; week++) {
        for (int day = 0; day < 7; day++) {
            if (rain[week][day] > 0) {
                total += rain[week][day];
            }
        }
        printf("Week %d: %d mm\n", week + 1, total);
    }
    return 0;
}
