#include "list.h"

#include <stdlib.h>

Node *push(Node *next, int value) {
    Node *node = malloc(sizeof *node);
    node->value = value;
    node->next = next;
    return node;
}

int sum(const Node *node) {
    if (!node) {
        return 0;
    }
    int rest = sum(node->next);
    return node->value + rest;
}
