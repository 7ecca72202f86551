#include "ui/web/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/embedded.h"
#include "game/format.h"
#include "game/samples.h"
#include "os/file.h"
#include "player/player.h"
#include "solvers/solver.h"
#include "ui/print/json.h"
#include "ui/web/base64.h"
#include "ui/web/limits.h"
#include "ui/web/pack.h"

/* The build makes this list. Without the toolchain it is empty. */
extern const EmbeddedFile PAGE_FILES[];
enum { TEMPLATE, ENGINE, SQL_CONSOLE };

/* Where the data and the SQL console go in the template. */
static const char DATA_MARKER[] = "@DATA@";
static const char CONSOLE_MARKER[] = "<!-- SQL CONSOLE -->";

struct WebPage {
    const ReplayRequest *request;
    json_t *data;     /* The PageData of page/types.js. */
    size_t run_bytes; /* How much of the page its stored runs take. */
};

static json_t *json_base64(const void *bytes, size_t size) {
    char *text = base64_encode(bytes, size);
    json_t *value = json_string_nocheck(text);
    free(text);
    return allocated(value);
}

static json_t *json_game_text(const char *name, const char *text) {
    return json_pack("{s:o, s:o}", "name", json_text(name), "text", json_text(text));
}

static json_t *json_samples(void) {
    json_t *samples = json_array();
    for (const EmbeddedFile *sample = SAMPLE_GAMES; sample->name; sample++) {
        json_array_append_new(samples, json_game_text(sample->name, sample->text));
    }
    return samples;
}

static json_t *json_own_game(const ReplayRequest *request) {
    /* A page gets mailed, so it names the file and not its folder. */
    const char *name = file_name(request->title);
    if (request->game->board_count == 0) {
        return json_game_text(name, "");
    }
    char *text = format_game(request->game);
    json_t *game = json_game_text(name, text);
    free(text);
    return game;
}

/* How the page's menus know a run: by its number if it is stored, and else by its solver. */
static json_t *json_run_name(const Recording *recording) {
    if (recording == NULL) {
        return json_string("");
    }
    if (recording->run > 0) {
        return json_sprintf("%d", recording->run);
    }
    return json_text(recording->author.solver);
}

static bool request_fits_page(const ReplayRequest *request, Text *error) {
    if (!game_fits_page(request->game, error) || !run_fits_page(request->run, error)) {
        return false;
    }
    return request->against == NULL || run_fits_page(request->against, error);
}

WebPage *page_new(const ReplayRequest *request, Text *error) {
    if (PAGE_FILES[TEMPLATE].name == NULL) {
        text_set(error, "this bingo was built without WebAssembly, which a page needs.\n"
                        "Run ./kit page; or install clang, lld, wasi-libc and "
                        "libclang-rt-dev-wasm32,\nthen run cmake again with -DBINGO_WASM=ON.");
        return NULL;
    }
    if (!request_fits_page(request, error)) {
        return NULL;
    }
    json_t *data = allocated(json_object());
    const EmbeddedFile *engine = &PAGE_FILES[ENGINE];
    json_object_set_new(data, "engine", json_base64(engine->text, engine->size));
    json_object_set_new(data, "samples", json_samples());
    json_object_set_new(data, "game", json_own_game(request));
    json_object_set_new(data, "solver", json_run_name(request->run));
    json_object_set_new(data, "against", json_run_name(request->against));
    json_object_set_new(data, "step", json_integer(request->step));
    json_object_set_new(data, "predict", json_boolean(request->predicts));
    json_object_set_new(data, "macros", json_boolean(request->shows_macros));
    json_object_set_new(data, "runs", json_array());

    WebPage *page = allocate(1, sizeof *page);
    page->request = request;
    page->data = data;
    return page;
}

/* Whether the page has this very solver, and so can play other games with it. A learner's solver
 * may share a name with one of the kit's. */
static bool is_kit_solver(const Author *author) {
    const Solver *solver = solver_find(author->solver);
    return solver != NULL && strcmp(solver->author.file, author->file) == 0;
}

static json_t *json_packed(const Recording *recording) {
    size_t size;
    char *bytes = pack_recording(recording, &size);
    json_t *packed = json_base64(bytes, size);
    free(bytes);
    return packed;
}

/* The step of a run that a viewer is most likely to want. */
static int step_of_interest(const ReplayRequest *request, const Recording *recording) {
    if (recording->run == request->run->run) {
        return request->step;
    }
    if (request->against == NULL || recording->run != request->against->run) {
        return findings_first(&recording->findings).shown_step;
    }
    Player player;
    player_init(&player, request);
    int step = player.runs[1].state.step;
    player_free(&player);
    return step;
}

static json_t *json_whole_or_part(const ReplayRequest *request, const Recording *recording) {
    if (!run_needs_cutting(recording)) {
        return json_packed(recording);
    }
    Recording part;
    cut_run_for_page(recording, step_of_interest(request, recording), &part);
    json_t *packed = json_packed(&part);
    recording_free(&part);
    return packed;
}

bool page_add_run(WebPage *page, const Recording *recording, Text *error) {
    if (!run_fits_page(recording, error)) {
        return false;
    }
    const Author *author = &recording->author;
    json_t *packed = json_whole_or_part(page->request, recording);
    page->run_bytes += json_string_length(packed);
    json_t *run = json_pack("{s:i, s:o, s:b, s:b, s:o}", "run", recording->run, "solver",
                            json_text(author->solver), "pitfall", author->is_pitfall, "ofKit",
                            is_kit_solver(author), "packed", packed);
    json_array_append_new(json_object_get(page->data, "runs"), allocated(run));
    if (page->run_bytes > PAGE_MAX_BYTES) {
        return FAIL(error,
                    "these runs are too large for a page, which holds up to %d MiB; trace "
                    "fewer into a new database",
                    PAGE_MAX_BYTES >> 20);
    }
    return true;
}

/* Writes JSON that cannot end its script element. A `<` can only stand inside a string, where its
 * escape means the same. */
static void write_json_in_html(const json_t *value, FILE *stream) {
    char *json = allocated(json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII));
    for (const char *c = json; *c != '\0'; c++) {
        if (*c == '<') {
            fputs("\\u003c", stream);
        } else {
            fputc(*c, stream);
        }
    }
    free(json);
}

/* Writes what comes before a marker, and returns what comes after it. */
static const char *write_up_to(const char *text, const char *marker, FILE *stream) {
    const char *found = strstr(text, marker);
    fwrite(text, 1, (size_t)(found - text), stream);
    return found + strlen(marker);
}

char *page_html(const WebPage *page) {
    char *html = NULL;
    size_t size = 0;
    FILE *stream = allocated(open_memstream(&html, &size));
    const char *rest = write_up_to(PAGE_FILES[TEMPLATE].text, DATA_MARKER, stream);
    write_json_in_html(page->data, stream);
    rest = write_up_to(rest, CONSOLE_MARKER, stream);
    fputs(PAGE_FILES[SQL_CONSOLE].text, stream);
    fputs(rest, stream);
    if (fclose(stream) != 0) {
        out_of_memory();
    }
    return html;
}

void page_free(WebPage *page) {
    if (page != NULL) {
        json_decref(page->data);
        free(page);
    }
}

static bool add_runs_on_show(WebPage *page, Text *error) {
    const ReplayRequest *request = page->request;
    if (!page_add_run(page, request->run, error)) {
        return false;
    }
    return request->against == NULL || page_add_run(page, request->against, error);
}

char *page_of_show(const ReplayRequest *request, Text *error) {
    /* A stored run is known by its number, so these shallow copies each get one. */
    ReplayRequest numbered = *request;
    Recording run = *request->run;
    Recording against;
    run.run = 1;
    numbered.run = &run;
    if (request->against != NULL) {
        against = *request->against;
        against.run = 2;
        numbered.against = &against;
    }
    char *html = NULL;
    WebPage *page = page_new(&numbered, error);
    if (page != NULL && add_runs_on_show(page, error)) {
        html = page_html(page);
    }
    page_free(page);
    return html;
}
