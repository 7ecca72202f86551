#include "check/judge/unread.h"

#include <stdlib.h>
#include <string.h>

#include "check/output/token.h"

static const char PROMPT_WORDS[] = " enter type choose select which press choice option ";
static const char FILE_WORDS[] = " file filename path ";

/* What people type at the prompt of such a program. */
static const char *const REPLIES[] = {"1\n", "2\n", "input.txt\n", NULL};

enum { MAX_PROMPT_BYTES = 400, GAMES_TO_COMPARE = 2 };

/* Whether the start of a stream has one of the words in `list`. */
static bool opens_with_word(const Captured *stream, const char *list) {
    const char *at = stream->chars;
    while (at && *at && at - stream->chars < MAX_PROMPT_BYTES) {
        Token token = token_next((TokenLine){at, false}, at);
        if (token_among(&token, list)) {
            return true;
        }
        at = token.end;
        if (token.kind == TOKEN_END && *at) {
            at++;
        }
    }
    return false;
}

static bool has_prompt(const Process *process) {
    const char *question = NULL;
    if (process->out.chars) {
        question = strchr(process->out.chars, '?');
    }
    return opens_with_word(&process->out, PROMPT_WORDS) ||
           (question && question - process->out.chars < MAX_PROMPT_BYTES);
}

static bool prints_any_score(const TrialSet *set) {
    for (int i = 0; i < set->count; i++) {
        if (set->trials[i].numbers.fingerprint != 0) {
            return true;
        }
    }
    return false;
}

/* Whether some reply on standard input brings out a right answer that was not there without it. */
static bool reply_helps(CheckedProgram *program, const Trial *failed) {
    bool helps = false;
    for (const char *const *reply = REPLIES; *reply && !helps; reply++) {
        TrialOptions options = {
            .text = failed->text, .typed = *reply, .is_hurried = trial_was_stopped(failed)};
        Trial trial = trial_run(program, &failed->game, options);
        for (Part part = PART_FIRST; part <= PART_LAST; part++) {
            if (trial_shows_right_answer(&trial, part) && !trial_shows_right_answer(failed, part)) {
                helps = true;
            }
        }
        trial_free(&trial);
    }
    return helps;
}

static bool needs_reply(CheckedProgram *program, const TrialSet *set, const Trial *failed) {
    bool prompts = has_prompt(&set->repeat.process);
    bool is_mute = !prints_any_score(set);
    if ((prompts || (is_mute && !trial_was_stopped(failed))) && reply_helps(program, failed)) {
        return true;
    }
    /* No reply was the right one, but it plainly asks for something other than the game. */
    return prompts && is_mute && opens_with_word(&set->repeat.process.out, FILE_WORDS) &&
           !workdir_read_named_file(&program->workdir) && set->repeat.process.code != 0;
}

/* The fingerprint of the scores that the program prints for this file; 0 if it prints none. */
static uint64_t scores_for(CheckedProgram *program, const Game *game, const char *text) {
    Trial trial = trial_run(program, game, (TrialOptions){.text = text, .is_hurried = true});
    uint64_t fingerprint = trial.numbers.fingerprint;
    if (trial.crashed || trial_was_stopped(&trial)) {
        fingerprint = 0;
    }
    trial_free(&trial);
    return fingerprint;
}

static uint64_t scores_for_reversed_draws(CheckedProgram *program, const Game *game) {
    Game reversed = test_game_copy(game);
    int *draws = (int *)reversed.draws;
    for (int i = 0; i < game->draw_count; i++) {
        draws[i] = game->draws[game->draw_count - 1 - i];
    }
    uint64_t fingerprint = scores_for(program, &reversed, NULL);
    game_free(&reversed);
    return fingerprint;
}

/* Swapping two rows changes no board's score, unless the first line is taken for the draws. */
static uint64_t scores_for_swapped_rows(CheckedProgram *program, const Game *game,
                                        const char *boards) {
    size_t first = strcspn(boards, "\n") + 1;
    size_t second = strcspn(boards + first, "\n") + 1;
    char *swapped = string_copy(boards);
    memcpy(swapped, boards + first, second);
    memcpy(swapped + second, boards, first);
    uint64_t fingerprint = scores_for(program, game, swapped);
    free(swapped);
    return fingerprint;
}

/* Such a program scores a file of boards alone, and the score depends on those boards. A whole game
 * either stops it, or gives it a score that does not depend on the draws. */
static bool ignores_draws(CheckedProgram *program, const TrialSet *set) {
    if (set->count < GAMES_TO_COMPARE || trial_set_shows_right_answer(set)) {
        return false;
    }
    uint64_t previous = 0;
    for (const Trial *trial = set->trials; trial < set->trials + GAMES_TO_COMPARE; trial++) {
        uint64_t usual = trial->numbers.fingerprint;
        if (usual != 0 && scores_for_reversed_draws(program, &trial->game) != usual) {
            return false;
        }
        const char *boards = trial->text + strcspn(trial->text, "\n");
        boards += strspn(boards, "\r\n");
        uint64_t scores = scores_for(program, &trial->game, boards);
        if (scores == 0 || scores == previous ||
            scores_for_swapped_rows(program, &trial->game, boards) != scores) {
            return false;
        }
        previous = scores;
    }
    return true;
}

/* Such a program misreads every board of another size, and is not to blame for that. */
static bool needs_puzzle_size(CheckedProgram *program, const TrialSet *set) {
    if (set->trials[0].game.side == PUZZLE_SIDE || trial_set_shows_right_answer(set)) {
        return false;
    }
    Game game = edge_game(EDGE_NONE);
    Trial trial = trial_run(program, &game, (TrialOptions){0});
    bool plays_it = trial_right_answer_count(&trial) > 0;
    trial_free(&trial);
    game_free(&game);
    return plays_it;
}

UnreadReason find_unread_reason(CheckedProgram *program, const TrialSet *set, const Trial *failed) {
    if (needs_puzzle_size(program, set)) {
        return UNREAD_OTHER_SIZE;
    }
    if (needs_reply(program, set, failed)) {
        return UNREAD_NEEDS_REPLY;
    }
    if (set->is_ignored) {
        return UNREAD_IGNORES_ALL;
    }
    if (ignores_draws(program, set)) {
        return UNREAD_IGNORES_DRAWS;
    }
    return UNREAD_NOT;
}
