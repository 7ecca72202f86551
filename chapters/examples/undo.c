/* An editor's undo. It is WRONG on purpose: chapter 14 tells how. */
#include <stdio.h>

typedef struct {
    char *text;
    int cursor;
} Document;

/* Types a letter over the one at the cursor. */
static void type_over(Document *document, char letter) {
    document->text[document->cursor] = letter;
    document->cursor++;
}

int main(void) {
    char letters[] = "cat";
    Document document = {letters, 0};

    Document saved = document;
    type_over(&document, 'b');
    document = saved; /* Undo. */

    printf("%s, cursor at %d\n", document.text, document.cursor);
    return 0;
}
