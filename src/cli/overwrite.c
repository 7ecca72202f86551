#include "cli/overwrite.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "os/file.h"
#include "parse/parser.h"

static bool is_game_file(const char *path) {
    Text unread;
    char *text = file_read(path, &unread);
    if (text == NULL) {
        return false;
    }
    Bytes bytes = {text, strlen(text)};
    Game game;
    ParseError refusal;
    bool is_game = game_parse(&game, source_of_bytes(path, &bytes), NULL, &refusal);
    game_free(&game);
    free(text);
    return is_game;
}

static bool is_our_page(const char *path) {
    const char *title_of_release_1 = "<title>Bingo simulator</title>";
    if (!file_starts_with(path, "<!doctype html>")) {
        return false;
    }
    Text start = file_start(path);
    return strstr(start.chars, PAGE_MARKER) || strstr(start.chars, title_of_release_1);
}

const OutputKind GAME_OUTPUT = {"a game file", is_game_file};
const OutputKind PAGE_OUTPUT = {"a page that bingo wrote", is_our_page};

bool may_overwrite(const Arguments *args, const char *path, const OutputKind *kind) {
    struct stat facts;
    bool holds_something = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size > 0;
    if (!holds_something || option(args, "--replace") || kind->recognises(path)) {
        return true;
    }
    complain("%s exists and is not %s, so it is left as it is; --replace overwrites it", path,
             kind->name);
    return false;
}
