/* A linked list of boards, whose marked cells become -1. All are marked before any is tested.
 * The argument picks a mistake. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    short cells[5][5];
    struct Node *next;
} Node;

static int has_line(const Node *node) {
    for (int i = 0; i < 5; i++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < 5; j++) {
            across += node->cells[i][j];
            down += node->cells[j][i];
        }
        if (across == -5 || down == -5) {
            return 1;
        }
    }
    return 0;
}

static int sum_of(const Node *node, int adds_marks) {
    int sum = 0;
    for (int k = 0; k < 25; k++) {
        int cell = node->cells[k / 5][k % 5];
        if (cell >= 0 || adds_marks) {
            sum += cell;
        }
    }
    return sum;
}

static Node *read_board(void) {
    Node *node = calloc(1, sizeof *node);
    for (int row = 0; row < 5; row++) {
        int a = 0;
        int b = 0;
        int c = 0;
        int d = 0;
        int e = 0;
        if (scanf("%d %d %d %d %d", &a, &b, &c, &d, &e) != 5) {
            free(node);
            return NULL;
        }
        node->cells[row][0] = (short)a;
        node->cells[row][1] = (short)b;
        node->cells[row][2] = (short)c;
        node->cells[row][3] = (short)d;
        node->cells[row][4] = (short)e;
    }
    return node;
}

int main(int argc, char **argv) {
    int mistake = argc > 1 ? atoi(argv[1]) : 0;
    char line[1000];
    int draws[200];
    int draw_count = 0;
    char *rest = fgets(line, sizeof line, stdin);
    while (rest && *rest != '\0' && (mistake != 3 || draw_count < 50)) {
        draws[draw_count++] = (int)strtol(rest, &rest, 10);
        rest++;
    }
    Node *head = read_board();
    for (Node *last = head; last; last = last->next) {
        last->next = read_board();
    }
    int first = -1;
    int last = -1;
    for (int t = 0; t < draw_count; t++) {
        for (Node *node = head; node; node = node->next) {
            for (int k = 0; k < 25; k++) {
                if (node->cells[k / 5][k % 5] == draws[t]) {
                    node->cells[k / 5][k % 5] = -1;
                }
            }
        }
        Node **link = &head;
        while (*link) {
            Node *node = *link;
            if (!has_line(node)) {
                link = &node->next;
                continue;
            }
            last = sum_of(node, mistake == 2) * draws[t];
            first = first < 0 ? last : first;
            *link = node->next;
            free(node);
            if (mistake == 1) {
                break; /* CAUSE 1 */
            }
        }
    }
    printf("Part 1: %d\nPart 2: %d\n", first, last);
    return 0;
}
