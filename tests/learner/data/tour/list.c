#include "list.h"

#include <stdlib.h>

static int pushes;

Node *push(Node *head, int value) {
    static int last = -1;
    Node *node = malloc(sizeof *node);
    node->value = twice(value);
    node->next = head;
    last = value;
    pushes += last > 0;
    return node;
}

int length(const Node *node) {
    if (!node) {
        return 0;
    }
    int rest = length(node->next);
    return rest + 1;
}

void drop(Node *head) {
    while (head) {
        Node *next = head->next;
        free(head);
        head = next;
    }
}
