#include "store/stock.h"

#include <stdio.h>
#include <string.h>

#include "base/embedded.h"

extern const EmbeddedFile STOCK_QUERIES[];

bool stock_query(int index, StockQuery *query) {
    const EmbeddedFile *file = STOCK_QUERIES;
    for (int i = 0; i < index && file->name; i++) {
        file++;
    }
    if (!file->name) {
        return false;
    }
    int name_length = (int)(strlen(file->name) - strlen(".sql"));
    const char *question = file->text + strspn(file->text, "- ");
    snprintf(query->name, sizeof query->name, "%.*s", name_length, file->name);
    snprintf(query->question, sizeof query->question, "%.*s", (int)strcspn(question, "\r\n"),
             question);
    query->sql = file->text;
    return true;
}

bool stock_query_find(const char *name, StockQuery *query) {
    for (int i = 0; stock_query(i, query); i++) {
        if (strcmp(query->name, name) == 0) {
            return true;
        }
    }
    return false;
}
