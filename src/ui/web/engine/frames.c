#include "ui/web/engine/frames.h"

#include <inttypes.h>

#include "game/rules.h"
#include "player/view.h"
#include "replay/facts.h"
#include "ui/web/engine/engine.h"
#include "ui/web/engine/reply.h"
#include "ui/web/engine/status.h"

static void reply_winner(const char *key, const State *state, Winner winner, int step) {
    reply_open_object(key);
    reply_number("board", winner.board);
    reply_number("turn", winner.turn);
    reply_format("score", "%lld", winner.score);
    reply_step("step", state->recording, step);
    reply_close();
}

static void reply_winners(const char *key, const State *state) {
    reply_open_array(key);
    for (int w = 0; w < state->winner_count; w++) {
        Winner winner = state->winners[w];
        reply_winner(NULL, state, winner, state->boards[winner.board - 1].win_step);
    }
    reply_close();
}

/* The whole of a run */

static void reply_files(const Player *player, const PlayedRun *run) {
    const Recording *recording = run->state.recording;
    int count = 1;
    if (recording->memory != NULL && recording->memory->file_count > 1) {
        count = recording->memory->file_count;
    }
    reply_open_array("files");
    for (int f = 0; f < count; f++) {
        SourceFile file = view_source(player, run, f);
        reply_open_object(NULL);
        reply_string("name", file.name);
        reply_string("text", file.text);
        reply_close();
    }
    reply_close();
}

static void reply_timeline(const PlayedRun *run) {
    const Recording *recording = run->state.recording;
    reply_open_array("wins");
    for (int step = 1; step <= recording->count; step++) {
        if (recording->events[step - 1].kind == EVENT_WIN) {
            reply_step(NULL, recording, step);
        }
    }
    reply_close();
    reply_open_array("faults");
    for (int f = 0; f < run->findings.count; f++) {
        int step = run->findings.faults[f].shown_step;
        if (step > 0) {
            reply_step(NULL, recording, step);
        } else {
            reply_number(NULL, -1); /* It lies outside the excerpt. */
        }
    }
    reply_close();
}

/* The winners of the pass that finds the most. */
static void reply_ranking(const Game *game, const Recording *recording) {
    State state;
    state_init(&state, game, recording);
    int best_step = 0;
    int most = 0;
    for (int step = 1; step <= recording->count; step++) {
        if (step == recording->count || recording->events[step].kind == EVENT_PASS) {
            state_seek(&state, step);
            if (state.winner_count >= most) {
                most = state.winner_count;
                best_step = step;
            }
        }
    }
    state_seek(&state, best_step);
    reply_winners("ranking", &state);
    state_free(&state);
}

static void reply_run(const Player *player, const PlayedRun *run) {
    const State *state = &run->state;
    const Recording *recording = state->recording;
    const Excerpt *excerpt = &recording->excerpt;
    reply_open_object(NULL);
    reply_string("solver", recording->author.solver);
    reply_bool("pitfall", recording->author.is_pitfall);
    reply_bool("isProgram", recording_is_program(recording));
    reply_bool("hasBoards", state->has_boards);
    reply_bool("hasMemory", recording->memory != NULL);
    reply_bool("hasList", state->has_list);
    if (excerpt->total > 0) {
        reply_format("excerpt",
                     "The run is too long for a page. This one holds steps %d to %d of %d; "
                     "bingo replay --html with another --step gives another part.",
                     excerpt->lead_in + excerpt->offset, recording->count + excerpt->offset,
                     excerpt->total);
    }
    reply_files(player, run);
    reply_timeline(run);
    reply_ranking(state->game, recording);
    reply_close();
}

void engine_runs(void) {
    const Player *player = engine_player();
    reply_open_array("runs");
    for (int position = 0; position < player->run_count; position++) {
        reply_run(player, engine_run(position));
    }
    reply_close();
}

/* One step */

/* A cell is one hexadecimal digit: its Mark, plus these. */
enum { ON_WINNING_LANE = 4, DIFFERS = 8 };

static void reply_board(const Player *player, const State *state, int board) {
    const BoardState *facts = &state->boards[board - 1];
    const uint8_t *marks = state_marks(state, board);
    int side = state->game->side;
    bool is_full[2 * MAX_SIDE] = {false};
    if (facts->rank > 0) {
        for (int lane = 0; lane < 2 * side; lane++) {
            is_full[lane] = state_lane_is_full(state, board, lane);
        }
    }
    char cells[MAX_AREA];
    bool differs = false;
    for (int cell = 0; cell < side * side; cell++) {
        int code = marks[cell];
        if (is_full[cell / side] || is_full[side + cell % side]) {
            code += ON_WINNING_LANE;
        }
        if (view_cell_differs(player, board, cell)) {
            code += DIFFERS;
            differs = true;
        }
        cells[cell] = "0123456789abcdef"[code];
    }
    reply_open_object(NULL);
    reply_chars("cells", cells, (size_t)game_area(state->game));
    reply_number("rank", facts->rank);
    reply_bool("out", facts->removed_step != 0);
    reply_bool("flag", facts->flagged);
    reply_bool("differs", differs);
    reply_close();
}

static void reply_boards(const Player *player, const PlayedRun *run) {
    const State *state = &run->state;
    reply_open_array("boards");
    for (int board = 1; state->has_boards && board <= state->game->board_count; board++) {
        reply_board(player, state, board);
    }
    reply_close();
    reply_open_array("lost");
    for (int k = 0; k < run->findings.lost_count; k++) {
        const LostMark *mark = &run->findings.lost[k];
        bool is_now = mark->from_step <= state->step && state->step <= mark->to_step;
        if (is_now && view_mark_is_lost(player, run, mark->board, mark->cell)) {
            reply_open_object(NULL);
            reply_number("board", mark->board);
            reply_number("cell", mark->cell);
            reply_close();
        }
    }
    reply_close();
}

static void reply_lane(int side, int lane) {
    reply_open_array("lane");
    for (int k = 0; lane != NO_PLACE && k < side; k++) {
        reply_number(NULL, lane_cell(side, lane, k));
    }
    reply_close();
}

static void reply_facts(const StepFact *facts, int count) {
    reply_open_array("facts");
    for (int f = 0; f < count; f++) {
        reply_open_object(NULL);
        reply_string("label", facts[f].label);
        reply_string("value", facts[f].value);
        reply_close();
    }
    reply_close();
}

/* The line, board and cells that a step works on. */
static void reply_work(const State *state) {
    reply_number("file", state->event->file);
    reply_number("line", state->event->line);
    reply_number("board", state->board);
    reply_number("cell", state_cell(state));
    reply_lane(state->game->side, state_lane(state));
    if (state->index != NO_INDEX) {
        reply_number("index", state->index);
    }
    if (state->index_is_named) {
        reply_string("indexName", state->index_name);
    }
    StepFact facts[MAX_STEP_FACTS];
    int fact_count = step_facts(state, facts);
    reply_facts(facts, fact_count);
}

static void reply_no_work(void) {
    reply_number("file", 0);
    reply_number("line", 0);
    reply_number("board", 0);
    reply_number("cell", NO_PLACE);
    reply_lane(0, NO_PLACE);
    reply_facts(NULL, 0);
}

static void reply_bits(BoardBits bits) {
    reply_open_object("bits");
    reply_number("board", bits.board);
    reply_format("word", "0x%" PRIx64, bits.word);
    if (bits.has_mask) {
        reply_format("mask", "0x%" PRIx64, bits.mask);
    }
    reply_close();
}

static void reply_fault(const PlayedRun *run, const Fault *fault) {
    const Recording *recording = run->state.recording;
    const Findings *findings = &run->findings;
    int file = 0;
    if (fault->step > 0) {
        file = recording->events[fault->step - 1].file;
    }
    reply_open_object("fault");
    reply_step("step", recording, fault->step);
    reply_step("shownStep", recording, fault->shown_step);
    reply_number("file", file);
    reply_number("line", fault->line);
    reply_bool("blamed", fault->blamed);
    reply_bool("leadsToAnother",
               findings->produced_by > 0 && fault != &findings->faults[findings->produced_by]);
    reply_number("board", fault->board);
    reply_number("cell", fault->cell);
    reply_close();
}

static void reply_answer(const char *key, const State *state, Part part) {
    if (state->answer_step[part] > 0) {
        reply_winner(key, state, state_answer(state, part), state->answer_step[part]);
    }
}

/* A solver that works wins out, and plays no turns, reports each with a turn of its own. */
static int turn_on_show(const State *state) {
    if (state->event != NULL && state->event->kind == EVENT_WIN) {
        return state->event->turn;
    }
    return state->turn;
}

static void reply_frame(const Player *player, const PlayedRun *run) {
    const State *state = &run->state;
    bool is_held_back = !view_shows_step(player, run);
    Text sentence = {0};
    view_sentence(player, run, &sentence);

    reply_open_object(NULL);
    reply_step("step", state->recording, state->step);
    reply_bool("isHeldBack", is_held_back);
    reply_string("sentence", sentence.chars);
    reply_number("pass", state->pass);
    reply_number("turn", turn_on_show(state));
    reply_number("focus", view_board(player));
    reply_number("differingLine", view_differing_line(player, run));
    if (state->event != NULL && !is_held_back) {
        reply_work(state);
    } else {
        reply_no_work();
    }
    reply_numbers("slots", state->slots, state->has_list ? state->slot_count : 0);
    if (state->has_bits) {
        reply_bits(view_bits(player, run));
    }
    const Fault *fault = view_fault(player, run);
    if (fault != NULL) {
        reply_fault(run, fault);
    }
    reply_winners("winners", state);
    reply_answer("first", state, PART_FIRST);
    reply_answer("last", state, PART_LAST);
    reply_boards(player, run);
    reply_close();
}

static void reply_notes(const Player *player) {
    static const char *const KIND_NAMES[] = {
        [NOTE_QUESTION] = "question", [NOTE_REVEAL] = "reveal", [NOTE_RESULT] = "result",
        [NOTE_FAULT] = "fault",       [NOTE_HINT] = "hint",
    };
    Note notes[MAX_NOTES];
    int count = view_notes(player, notes);
    reply_open_array("notes");
    for (int n = 0; n < count; n++) {
        reply_open_object(NULL);
        reply_string("kind", KIND_NAMES[notes[n].kind]);
        reply_string("label", notes[n].label);
        reply_string("text", notes[n].text.chars);
        reply_close();
    }
    reply_close();
}

void engine_frames(void) {
    const Player *player = engine_player();
    reply_open_array("frames");
    for (int position = 0; position < player->run_count; position++) {
        reply_frame(player, engine_run(position));
    }
    reply_close();
    reply_notes(player);
}
