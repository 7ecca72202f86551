#include "list.h"

#include <stdlib.h>

Node *push(Node *head, int value) {
    Node *node = malloc(sizeof *node);
    node->value = value;
    node->next = head;
    return node;
}

int sum_of(const Node *node) {
    int sum = 0;
    for (; node != NULL; node = node->next) {
        sum += node->value;
    }
    return sum;
}
