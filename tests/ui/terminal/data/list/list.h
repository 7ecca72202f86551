typedef struct Node {
    int value;
    struct Node *next;
} Node;

Node *push(Node *next, int value);
int sum(const Node *node);
