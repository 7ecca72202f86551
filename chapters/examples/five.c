/* Four ways to take the even numbers out of a list of five while walking
 * it. One of them is WRONG on purpose. Chapter 5 tells the story. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    int items[5];
    int count;
} List;

/* Whether slot i holds an even number. It prints what it looks at. */
static bool is_even(const List *list, int i) {
    printf(" %d", list->items[i]);
    return list->items[i] % 2 == 0;
}

static void remove_at(List *list, int i) {
    list->count--;
    for (int k = i; k < list->count; k++) {
        list->items[k] = list->items[k + 1];
    }
}

static void step_back(List *list) {
    for (int i = 0; i < list->count; i++) {
        if (is_even(list, i)) {
            remove_at(list, i);
            i--;
        }
    }
}

static void straight_on(List *list) {
    for (int i = 0; i < list->count; i++) {
        if (is_even(list, i)) {
            remove_at(list, i);
        }
    }
}

static void backwards(List *list) {
    for (int i = list->count - 1; i >= 0; i--) {
        if (is_even(list, i)) {
            remove_at(list, i);
        }
    }
}

static void swap_last(List *list) {
    for (int i = 0; i < list->count;) {
        if (is_even(list, i)) {
            list->items[i] = list->items[--list->count];
        } else {
            i++;
        }
    }
}

static const struct {
    const char *name;
    void (*walk)(List *list);
} WAYS[] = {{"step-back", step_back},
            {"straight-on", straight_on},
            {"backwards", backwards},
            {"swap-last", swap_last}};

int main(int argc, char **argv) {
    for (size_t w = 0; argc == 2 && w < sizeof WAYS / sizeof *WAYS; w++) {
        if (strcmp(argv[1], WAYS[w].name) == 0) {
            List list = {{1, 2, 4, 3, 5}, 5};
            printf("looked at:");
            WAYS[w].walk(&list);
            printf("\nleft with:");
            for (int i = 0; i < list.count; i++) {
                printf(" %d", list.items[i]);
            }
            printf("\n");
            return 0;
        }
    }
    fputs("usage: five step-back|straight-on|backwards|swap-last\n",
          stderr);
    return 2;
}
