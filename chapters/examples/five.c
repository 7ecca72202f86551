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
            list->count--;
            list->items[i] = list->items[list->count];
        } else {
            i++;
        }
    }
}

static int usage(void) {
    fputs("usage: five step-back|straight-on|backwards|swap-last\n",
          stderr);
    return 2;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        return usage();
    }
    List list = {{1, 2, 4, 3, 5}, 5};
    if (strcmp(argv[1], "step-back") == 0) {
        printf("looked at:");
        step_back(&list);
    } else if (strcmp(argv[1], "straight-on") == 0) {
        printf("looked at:");
        straight_on(&list);
    } else if (strcmp(argv[1], "backwards") == 0) {
        printf("looked at:");
        backwards(&list);
    } else if (strcmp(argv[1], "swap-last") == 0) {
        printf("looked at:");
        swap_last(&list);
    } else {
        return usage();
    }
    printf("\nleft with:");
    for (int i = 0; i < list.count; i++) {
        printf(" %d", list.items[i]);
    }
    printf("\n");
    return 0;
}
