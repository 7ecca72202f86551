#include "ui/web/base64.h"

#include <stdint.h>
#include <string.h>

#include "base/allocate.h"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* Spells one to three bytes as four characters: six bits each, then `=` for each missing byte. */
static void encode_group(const unsigned char *bytes, size_t count, char out[4]) {
    uint32_t group = 0;
    for (size_t k = 0; k < count; k++) {
        group |= (uint32_t)bytes[k] << (16 - 8 * k);
    }
    memset(out, '=', 4);
    for (size_t k = 0; k <= count; k++) {
        out[k] = DIGITS[(group >> (18 - 6 * k)) & 63];
    }
}

char *base64_encode(const void *bytes, size_t size) {
    size_t groups = (size + 2) / 3;
    char *text = allocate(4 * groups + 1, 1);
    for (size_t group = 0; group < groups; group++) {
        size_t count = size - 3 * group;
        if (count > 3) {
            count = 3;
        }
        encode_group((const unsigned char *)bytes + 3 * group, count, text + 4 * group);
    }
    return text;
}
