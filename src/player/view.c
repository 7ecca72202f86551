#include "player/view.h"

#include <stdio.h>
#include <string.h>

#include "base/minmax.h"
#include "player/beside.h"
#include "player/source_diff.h"
#include "replay/narrate.h"

const Prediction *view_open_question(const Player *player) {
    if (!player->predicts || player->fault_index != NO_FAULT) {
        return NULL;
    }
    return questions_open_at(&player->questions, player_lead(player)->state.step);
}

bool view_shows_future(const Player *player) {
    return !player->predicts;
}

bool view_shows_step(const Player *player, const PlayedRun *run) {
    return run == player_lead(player) || !view_open_question(player);
}

void view_sentence(const Player *player, const PlayedRun *run, Text *sentence) {
    if (view_shows_step(player, run)) {
        narrate_step(&run->state, sentence);
    } else {
        text_set(sentence, "Held back until the answer.");
    }
}

const Fault *view_fault(const Player *player, const PlayedRun *run) {
    if (run != player_lead(player) || view_open_question(player)) {
        return NULL;
    }
    if (player->fault_index != NO_FAULT) {
        return &run->findings.faults[player->fault_index];
    }
    const Prediction *answered = questions_answered_at(&player->questions, run->state.step);
    if (player->predicts && answered && answered->is_at_fault) {
        return &run->findings.faults[0]; /* The question may have hidden it at its own step. */
    }
    return findings_at(&run->findings, run->state.step);
}

/* The board that the turn has last worked on or, if it has only just begun, that it will start
 * with. */
static int current_board(const State *state) {
    const Recording *run = state->recording;
    int step = state->step;
    while (step > 0 && run->events[step - 1].board == 0 && !step_starts_turn(run, step)) {
        step--;
    }
    while (step > 0 && step < run->count && run->events[step - 1].board == 0) {
        step++;
    }
    if (step == 0) {
        return 1;
    }
    return max_int(1, run->events[step - 1].board);
}

int view_board(const Player *player) {
    const PlayedRun *lead = player_lead(player);
    const Fault *fault = view_fault(player, lead);
    const Prediction *question = view_open_question(player);
    if (fault && fault->board != 0) {
        return fault->board;
    }
    if (player->followed != 0) {
        return player->followed;
    }
    if (question && question->board != 0) {
        return question->board;
    }
    return current_board(&lead->state);
}

bool view_mark_is_lost(const Player *player, const PlayedRun *run, int board, int cell) {
    if (view_open_question(player) || state_marks(&run->state, board)[cell] != UNMARKED) {
        return false;
    }
    return findings_mark_is_lost(&run->findings, run->state.step, board, cell);
}

/* A program may mark in any order, and may go on marking a winner. So beside one, a difference is
 * only pointed out where a mark is known to be lost. */
bool view_cell_differs(const Player *player, int board, int cell) {
    if (player->run_count == 1 || view_open_question(player)) {
        return false;
    }
    const PlayedRun *left = &player->runs[0];
    const PlayedRun *right = &player->runs[1];
    if (!states_differ_at(&left->state, &right->state, board, cell)) {
        return false;
    }
    if (recording_is_program(left->state.recording) ||
        recording_is_program(right->state.recording)) {
        return view_mark_is_lost(player, left, board, cell) ||
               view_mark_is_lost(player, right, board, cell);
    }
    return true;
}

BoardBits view_bits(const Player *player, const PlayedRun *run) {
    const State *state = &run->state;
    BoardBits bits = {.board = view_board(player)};
    bits.word = state_word(state, bits.board);
    const Event *event = state->event;
    if (event && event->kind == EVENT_WIN && state->step > 1) {
        event--; /* To the test that it passed. */
    }
    if (event && event->has_bits && event->board == bits.board && view_shows_step(player, run)) {
        bits.word = event->word;
        bits.has_mask = true;
        bits.mask = event->mask;
        bits.is_tested = event->kind == EVENT_TEST;
    }
    return bits;
}

SourceFile view_source(const Player *player, const PlayedRun *run, int file) {
    if (file == 0 && run->plain.text && !player->shows_macros) {
        return run->plain;
    }
    return recording_file(run->state.recording, file);
}

int view_differing_line(const Player *player, const PlayedRun *run) {
    const PlayedRun *lead = player_lead(player);
    const Fault *fault = view_fault(player, lead);
    if (!fault || player->run_count == 1 || fault->line == 0 || fault->step == 0 ||
        lead->state.recording->events[fault->step - 1].file != 0) {
        return 0;
    }
    LinePair pair =
        source_difference(&lead->state, &player_other(player, lead)->state, fault->line);
    if (pair.other == 0) {
        return 0;
    }
    if (run == lead) {
        return pair.own;
    }
    return pair.other;
}

/* The caller's array, and how much of it is filled. */
typedef struct {
    Note *items;
    int count;
} NoteList;

static void add_note(NoteList *notes, NoteKind kind, const char *label, const char *text) {
    Note *note = &notes->items[notes->count];
    notes->count++;
    note->kind = kind;
    snprintf(note->label, sizeof note->label, "%.63s", label);
    text_set(&note->text, "%s", text);
}

static void add_questions(NoteList *notes, const Player *player) {
    const PlayedRun *lead = player_lead(player);
    const Prediction *answered = questions_answered_at(&player->questions, lead->state.step);
    const Prediction *open = view_open_question(player);
    const Fault *fault = view_fault(player, lead);
    bool repeats_story =
        answered && fault && strcmp(answered->answer.chars, fault->story.chars) == 0;
    if (answered && player->fault_index == NO_FAULT && !repeats_story) {
        add_note(notes, NOTE_REVEAL, "Answer:", answered->answer.chars);
    }
    if (open) {
        add_note(notes, NOTE_QUESTION, "Predict:", open->question.chars);
    }
}

static void add_answers(NoteList *notes, const Player *player) {
    for (int i = 0; i < player->run_count; i++) {
        const State *state = &player->runs[i].state;
        const Recording *recording = state->recording;
        Text label;
        if (player->run_count == 2) {
            text_set(&label, "%.20s:", recording->author.solver);
        } else if (recording_is_program(recording)) {
            text_set(&label, "End:");
        } else {
            text_set(&label, "Answers:");
        }
        bool is_real_end = recording->excerpt.total == 0 ||
                           recording->count + recording->excerpt.offset == recording->excerpt.total;
        bool was_halted = recording_is_program(recording) && recording_halt(recording) != HALT_NONE;
        if (is_real_end && !was_halted) {
            Text answers;
            narrate_answers(state, &answers);
            add_note(notes, NOTE_RESULT, label.chars, answers.chars);
        }
    }
}

static void add_fault(NoteList *notes, const Player *player, int index, bool has_story) {
    const Findings *findings = &player_lead(player)->findings;
    const Fault *fault = &findings->faults[index];
    Text label;
    text_set(&label, "Fault");
    if (findings->count > 1 && has_story) {
        text_add(&label, " %d of %d", index + 1, findings->count + findings->unlisted);
    }
    if (player->run_count == 2) {
        text_add(&label, " in %.20s", player_lead(player)->state.recording->author.solver);
    }
    text_add(&label, ":");
    Text text;
    if (fault->effect.length == 0) {
        text = fault->story;
    } else if (has_story) {
        text_set(&text, "%s %s", fault->story.chars, fault->effect.chars);
    } else {
        text = fault->effect;
    }
    add_note(notes, NOTE_FAULT, label.chars, text.chars);
}

int view_notes(const Player *player, Note notes[MAX_NOTES]) {
    const PlayedRun *lead = player_lead(player);
    const Findings *findings = &lead->findings;
    const Fault *fault = view_fault(player, lead);
    bool at_start = lead->state.step == lead->state.recording->excerpt.lead_in;
    bool at_end = lead->state.step == lead->state.recording->count;
    NoteList list = {notes, 0};
    if (player->predicts) {
        add_questions(&list, player);
    }
    if (at_start && !lead->state.has_boards && lead->state.recording->memory->has_game) {
        add_note(&list, NOTE_HINT, "No boards:",
                 "they were not recognised in this program's memory, so it has no turns.");
    }
    if (at_end) {
        add_answers(&list, player);
    }
    if (fault) {
        add_fault(&list, player, (int)(fault - findings->faults), true);
    } else if (at_end && findings->count > 0) {
        add_fault(&list, player, 0, false);
    } else if (at_end && !player_has_fault(player) && findings->summary.length > 0) {
        add_note(&list, NOTE_RESULT, "Referee:", findings->summary.chars);
    } else if (at_start && player->predicts) {
        add_note(&list, NOTE_HINT,
                 "Predict mode:", "PgDn stops at each question, and again reveals the answer.");
    } else if (at_start && player_has_fault(player)) {
        add_note(&list, NOTE_HINT, "Press f", "to see where the run first goes wrong.");
    }
    return list.count;
}
