/* A linked list, for the tour. */
#ifndef LIST_H
#define LIST_H

typedef struct node {
    int value;
    struct node *next;
} Node;

static inline int twice(int n) {
    int result = n + n;
    return result;
}

Node *push(Node *head, int value);
int length(const Node *node);
void drop(Node *head);

#endif
