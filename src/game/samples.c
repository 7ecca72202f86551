#include "game/samples.h"

#include <string.h>

const EmbeddedFile *sample_game_at(const char *path) {
    const char *folder = "traces/";
    if (strncmp(path, folder, strlen(folder)) == 0) {
        path += strlen(folder);
    }
    for (const EmbeddedFile *sample = SAMPLE_GAMES; sample->name; sample++) {
        if (strcmp(path, sample->name) == 0) {
            return sample;
        }
    }
    return NULL;
}
