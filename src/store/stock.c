#include "store/stock.h"

#include <stdio.h>
#include <string.h>

#include "base/embedded.h"

extern const EmbeddedFile STOCK_QUERIES[];

bool stock_query(int index, StockQuery *query) {
    const EmbeddedFile *file = STOCK_QUERIES;
    while (file->name && index-- > 0) {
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
