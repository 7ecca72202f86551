/* Hangman. Read a secret word and then a word of guessed letters, each
 * of up to 40 letters. After each guess, show the secret with a dash for
 * every letter that is still hidden, and say where the guess first
 * stands in it, counting from 1, or 0 if it is not there. */
#include <stdio.h>

static int first_place(const char *secret, char guess) {
    int place = 0;
    for (int i = 0; secret[i] != '\0'; i++) {
        if (secret[i] == guess) {
            place = i + 1;
            break;
        }
    }
    return place;
}

static void reveal(const char *secret, char guess, char *shown) {
    for (int i = 0; secret[i] != '\0'; i++) {
        if (secret[i] == guess) {
            shown[i] = guess; /* And on: it may stand there again. */
        }
    }
}

int main(void) {
    char secret[41];
    char guesses[41];
    if (scanf("%40s %40s", secret, guesses) != 2) {
        return 1;
    }
    char shown[41] = "";
    for (int i = 0; secret[i] != '\0'; i++) {
        shown[i] = '-';
    }
    for (int g = 0; guesses[g] != '\0'; g++) {
        reveal(secret, guesses[g], shown);
        int place = first_place(secret, guesses[g]);
        printf("%c: %s, first at %d\n", guesses[g], shown, place);
    }
    return 0;
}
