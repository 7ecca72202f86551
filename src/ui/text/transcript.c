#include "ui/text/transcript.h"

#include "base/minmax.h"
#include "game/format.h"
#include "os/file.h"
#include "replay/narrate.h"
#include "ui/print/output.h"
#include "ui/text/run_name.h"
#include "ui/text/snapshot.h"

enum { MAX_INDENT = 20 };

/* A solver's steps are indented within a turn, and a program's by the depth of the call. */
static int indent_of_step(const State *state) {
    if (recording_is_program(state->recording)) {
        return 2 * clamp_int(state->memory.frame_count - 1, 0, MAX_INDENT);
    }
    bool starts_turn = state->event->kind == EVENT_DRAW || state->event->kind == EVENT_PASS;
    if (starts_turn || state->index == NO_INDEX) {
        return 0;
    }
    return 2;
}

void print_transcript(const Game *game, const Recording *run) {
    State state;
    state_init(&state, game, run);
    int width = format_width(run->count + 1);
    Text sentence;
    print_run_name(run);
    for (int step = 1; step <= run->count && !ferror(stdout); step++) {
        state_seek(&state, step);
        narrate_step(&state, &sentence);
        const char *file = file_name(recording_file(run, state.event->file).name);
        printf("%*d  %s:%-4d %*s%s\n", width, step, file, state.event->line, indent_of_step(&state),
               "", sentence.chars);
    }
    if (recording_halt(run) == HALT_FAULT && run->note) {
        print_wrapped(run->note, 0);
    }
    narrate_answers(&state, &sentence);
    puts(sentence.chars);
    state_free(&state);
}

void print_questions(Player *player) {
    const Questions *questions = &player->questions;
    if (questions->count == 0) {
        puts("There is nothing to ask about this run.");
        return;
    }
    for (int k = 0; k < questions->count; k++) {
        printf("%sQuestion %d of %d%s\n", style(BOLD), k + 1, questions->count, style(PLAIN));
        player_seek(player, questions->items[k].step);
        print_snapshot(player);
        putchar('\n');
    }
    printf("%sAnswers%s\n", style(BOLD), style(PLAIN));
    for (int k = 0; k < questions->count; k++) {
        Text answer;
        text_set(&answer, "%d. %s (Step %d.)", k + 1, questions->items[k].answer.chars,
                 questions->items[k].answer_step);
        print_wrapped(answer.chars, 0);
    }
}
