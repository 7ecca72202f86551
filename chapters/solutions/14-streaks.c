/* Each line holds a team's name and its results, such as WWLW: W for a
 * win and L for a loss. Each has up to 40 letters. Print every team's
 * longest streak of wins. */
#include <stdio.h>

int main(void) {
    char team[41];
    char results[41];
    while (scanf("%40s %40s", team, results) == 2) {
        /* Declared in the loop, they start afresh for each team. */
        int streak = 0;
        int longest = 0;
        for (int i = 0; results[i] != '\0'; i++) {
            if (results[i] == 'W') {
                streak++;
            } else {
                streak = 0;
            }
            if (streak > longest) {
                longest = streak;
            }
        }
        printf("%s: %d\n", team, longest);
    }
    return 0;
}
