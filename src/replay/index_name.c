#include "replay/index_name.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

bool index_name_in(SourceLine line, char *name, size_t size) {
    Text code;
    text_set(&code, "%.*s", line.length, line.text);
    const char *call = strstr(code.chars, "TRACE_VISIT");
    if (!call || !strchr(call, ',')) {
        return false;
    }
    const char *start = strchr(call, ',') + 1;
    start += strspn(start, " \t");
    size_t length = 0;
    while (isalnum((unsigned char)start[length]) || start[length] == '_') {
        length++;
    }
    bool is_alone = start[length + strspn(start + length, " \t")] == ',';
    if (!is_alone || length == 0 || length >= size || isdigit((unsigned char)start[0])) {
        return false;
    }
    snprintf(name, size, "%.*s", (int)length, start);
    return true;
}
