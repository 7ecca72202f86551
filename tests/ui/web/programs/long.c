/* Takes more steps than a page holds. */
int main(void) {
    long total = 0;
    for (int i = 0; i < 600000; i++) {
        total += i;
    }
    return total == 0;
}
