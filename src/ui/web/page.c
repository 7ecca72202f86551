#include "ui/web/page.h"

#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "game/format.h"
#include "ui/web/limits.h"
#include "ui/web/pack.h"

/* The build makes both. Without the toolchain, the first is empty. */
extern const EmbeddedFile PAGE_FILES[];
extern const EmbeddedFile PAGE_SAMPLES[];
enum { TEMPLATE, ENGINE };

static const char DATA_MARKER[] = "@DATA@";

static const char *find_marker(void) {
    return strstr(PAGE_FILES[TEMPLATE].text, DATA_MARKER);
}

static bool page_is_available(Text *error) {
    return PAGE_FILES[TEMPLATE].name ||
           FAIL(error, "this bingo was built without WebAssembly, which a page needs.\n"
                       "Run ./kit page; or install clang, lld, wasi-libc and "
                       "libclang-rt-dev-wasm32,\nthen run cmake again with -DBINGO_WASM=ON.");
}

static void add_samples(Buffer *page) {
    buffer_print(page, ",\"samples\":[");
    for (const EmbeddedFile *sample = PAGE_SAMPLES; sample->name; sample++) {
        buffer_add_json(page, sample == PAGE_SAMPLES ? "{\"name\":" : ",{\"name\":", sample->name);
        buffer_add_json(page, ",\"text\":", sample->text);
        buffer_print(page, "}");
    }
    buffer_print(page, "]");
}

static void add_run_name(Buffer *page, const char *before, const Recording *recording) {
    if (recording && recording->run > 0) {
        buffer_print(page, "%s\"%d\"", before, recording->run);
    } else {
        buffer_add_json(page, before, recording ? recording->author.solver : "");
    }
}

bool page_begin(Buffer *page, const Show *show, bool predicts, Text *error) {
    if (!page_is_available(error) || !room_for_game(show->game, error) ||
        !room_for_run(show->run, error) || (show->against && !room_for_run(show->against, error))) {
        return false;
    }
    char *text = format_game(show->game);
    if (!text) {
        return FAIL(error, "out of memory");
    }
    const char *template = PAGE_FILES[TEMPLATE].text;
    buffer_add(page, template, (size_t)(find_marker() - template));
    buffer_add_base64(page, "{\"engine\":", PAGE_FILES[ENGINE].text, PAGE_FILES[ENGINE].size);
    add_samples(page);
    buffer_add_json(page, ",\"game\":{\"name\":", show->title);
    buffer_add_json(page, ",\"text\":", text);
    add_run_name(page, "},\"solver\":", show->run);
    add_run_name(page, ",\"against\":", show->against);
    buffer_print(page, ",\"step\":%d,\"predict\":%d,\"runs\":[", show->step, predicts);
    free(text);
    return true;
}

bool page_add_run(Buffer *page, const Recording *recording, Text *error) {
    if (!room_for_run(recording, error)) {
        return false;
    }
    Buffer packed = {0};
    pack_recording(recording, &packed);
    bool is_first = page->failed || page->bytes[page->size - 1] == '[';
    buffer_print(page, "%s{\"run\":%d,\"pitfall\":%d", is_first ? "" : ",", recording->run,
                 recording->author.is_pitfall);
    buffer_add_json(page, ",\"solver\":", recording->author.solver);
    buffer_add_base64(page, ",\"packed\":", packed.bytes, packed.size);
    buffer_print(page, "}");
    page->failed |= packed.failed;
    free(packed.bytes);
    return page->size <= PAGE_MAX_BYTES ||
           FAIL(error,
                "these runs are too large for a page, which holds up to %d MiB; trace "
                "fewer into a new database",
                PAGE_MAX_BYTES >> 20);
}

bool page_end(Buffer *page, Text *error) {
    const char *rest = find_marker() + strlen(DATA_MARKER);
    buffer_print(page, "]}");
    buffer_add(page, rest, strlen(rest));
    return !page->failed || FAIL(error, "out of memory");
}
