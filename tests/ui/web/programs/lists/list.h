#ifndef LIST_H
#define LIST_H

typedef struct Node {
    int value;
    struct Node *next;
} Node;

Node *push(Node *head, int value);
int sum_of(const Node *node);

#endif
