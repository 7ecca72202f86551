#include "recognise/recognise.h"

#include <stdlib.h>

#include "recognise/account.h"
#include "recognise/annotate.h"
#include "recognise/board_loop.h"
#include "recognise/find_play.h"
#include "recognise/printed.h"

/* Shows the outermost loop that went round in the last tenth of a run that was stopped. */
static void show_endless_loop(const Recording *recording, Fault *fault) {
    Inquiry inquiry = {.recording = recording};
    int last = recording->count - 1;
    if (!recording->memory || last < 1) {
        return;
    }
    int head = step_of_outermost_loop(&inquiry, last - last / 10, last);
    if (head != 0) {
        inquiry_point_at(&inquiry, fault, head, false);
        text_add(&fault->story, " It was still going round the loop at line %s.",
                 inquiry_line(&inquiry, head).chars);
    }
}

/* Adds the fault of a run that did not come to its own end, unless the recorder has found one. */
static void judge_halt(Recording *recording) {
    Halt halt = recording_halt(recording);
    if (halt == HALT_NONE || recording->findings.count > 0) {
        return;
    }
    const Event *last = &recording->events[recording->count - 1];
    bool is_endless = halt == HALT_EVENTS || halt == HALT_TIME || halt == HALT_OUTPUT;
    Fault fault = {.kind = is_endless ? FAULT_NEVER_ENDS : FAULT_CUT_SHORT,
                   .cell = NO_PLACE,
                   .step = recording->count,
                   .shown_step = recording->count,
                   .line = last->line};
    text_add(&fault.story, "Your program did not come to its end.");
    if (is_endless && recording->note) {
        text_add(&fault.story, " The kit stopped it: %s.", recording->note);
    } else if (recording->note) {
        text_add(&fault.story, " It %s: %s.", halt_reason(halt), recording->note);
    } else {
        text_add(&fault.story, " It %s.", halt_reason(halt));
    }
    if (is_endless) {
        text_add(&fault.story, " Either a loop never ends, or the run is too long to record.");
        show_endless_loop(recording, &fault);
    }
    findings_add(&recording->findings, &fault);
}

/* Whether a run that reached the limit of steps or of time was still getting on with the game: it
 * came to a new turn or board in its last tenth, and had not started over again and again. */
static bool is_only_long(const Recording *recording, const Sightings *seen) {
    Halt halt = recording_halt(recording);
    if ((halt != HALT_EVENTS && halt != HALT_TIME) || seen->style == STYLE_UNKNOWN ||
        seen->pass_count > 2) {
        return false;
    }
    const BoardVisit *last = &seen->visits.items[seen->visits.count - 1];
    const BoardVisit *first =
        visits_first(&seen->visits, last->pass, last->board, last->turn, last->turn);
    return first->first_step > recording->count - recording->count / 10;
}

static void describe_effect(const GivenAnswers *given, const Winner *truth, Text *effect) {
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        const GivenAnswer *answer = &given->parts[part];
        if (answer->is_wrong && effect->length > 0) {
            text_add(effect, " ");
        }
        if (answer->is_wrong && !answer->is_printed) {
            text_add(effect, "Part %d is never answered.", part);
        } else if (answer->is_wrong && truth[part].board == 0) {
            text_add(effect, "Part %d is %lld though no board wins.", part, answer->number);
        } else if (answer->is_wrong) {
            text_add(effect, "Part %d is %lld instead of %lld.", part, answer->number,
                     truth[part].score);
        }
    }
}

/* Notes the lost mark of a fault, for the rest of its pass. */
static void note_lost_mark(Recording *recording, const Fault *fault) {
    if (fault->kind != FAULT_MISSED_MARK || fault->cell == NO_PLACE || fault->step == 0) {
        return;
    }
    int end = fault->shown_step;
    while (end < recording->count && recording->events[end].pass <= fault->pass) {
        end++;
    }
    LostMark mark = {fault->board, fault->cell, fault->turn, fault->shown_step, end};
    findings_add_lost(&recording->findings, mark);
}

/* Adds the fault behind each wrong answer, the earlier first. */
static void judge_answers(const Inquiry *inquiry, const GivenAnswers *given, const Winner *truth,
                          Recording *recording) {
    Fault faults[2];
    int count = 0;
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (given->parts[part].is_wrong) {
            WrongAnswer answer = {part, given->parts[part], truth[part],
                                  printed_step(recording, given->parts[part])};
            faults[count] = account_for(inquiry, &answer);
            describe_effect(given, truth, &faults[count].effect);
            count++;
        }
    }
    /* Where one line does the same harm twice, that is one fault. */
    int first = count == 2 && faults[1].step < faults[0].step ? 1 : 0;
    if (count == 2 && faults[0].kind == faults[1].kind && faults[0].line == faults[1].line) {
        count = 1;
    } else if (count == 2) {
        text_add(&faults[first].effect,
                 " This fault made part %d wrong, and another, at step %d, part %d.", first + 1,
                 faults[1 - first].step, 2 - first);
    }
    for (int k = 0; k < count; k++) {
        const Fault *fault = &faults[(first + k) % 2];
        findings_add(&recording->findings, fault);
        note_lost_mark(recording, fault);
    }
}

/* Judges the answers of a run that came to its end. */
static void judge_output(RecordedRun *run, const Game *game, const Sightings *seen,
                         const GivenAnswers *given) {
    Recording *recording = &run->recording;
    Inquiry inquiry = {.game = game, .recording = recording, .log = run->activity, .seen = seen};
    timetable_init(&inquiry.table, game->draws, game->draw_count);
    int winner_count = 0;
    Winner *ranking = rules_ranking(game, &winner_count);
    Winner truth[PART_LAST + 1] = {{0}};
    if (winner_count > 0) {
        truth[PART_FIRST] = ranking[0];
        truth[PART_LAST] = ranking[winner_count - 1];
    }
    Text verdict = {0};
    GivenAnswers answers;
    if (given) {
        answers = *given;
        text_set(&verdict, "None of its answers is wrong.");
    } else {
        answers = printed_answers(&inquiry, truth, &verdict);
    }
    judge_answers(&inquiry, &answers, truth, recording);
    if (recording->findings.count == 0) {
        text_add(&recording->findings.summary, " No memory error was seen. %s", verdict.chars);
    }
    free(ranking);
    timetable_free(&inquiry.table);
}

/* Gives the faults that were found without the game the pass, turn and board of their steps. */
static void place_faults(Recording *recording) {
    for (int k = 0; k < recording->findings.count; k++) {
        Fault *fault = &recording->findings.faults[k];
        if (fault->step > 0) {
            fault->pass = recording->events[fault->step - 1].pass;
            fault->turn = recording->events[fault->step - 1].turn;
        }
    }
}

/* Whether the game was seen to be played; or to be read, by a run that a fault stopped too soon for
 * that. */
static bool is_recognised(const Recording *recording, const Game *game, const Sightings *seen) {
    if (seen->style != STYLE_UNKNOWN) {
        return true;
    }
    bool was_read = recording_halt(recording) == HALT_FAULT;
    for (int cell = 0; cell < game_area(game); cell++) {
        was_read = was_read && seen->cells[cell].read_step != 0;
    }
    for (int draw = 0; draw < game->side && draw < game->draw_count; draw++) {
        was_read = was_read && seen->draws[draw].read_step != 0;
    }
    return was_read;
}

static void sum_up_recognition(bool recognised, PlayStyle style, Text *summary) {
    if (!recognised) {
        text_add(summary,
                 "The boards and draws were not recognised in the program's memory, so its "
                 "replay has no turns or boards. It still goes line by line.");
    } else if (style == STYLE_TIMES) {
        text_add(summary,
                 "The boards and draws were recognised in the program's memory. It works out "
                 "when each number is drawn, so its replay has no turns or marks.");
    } else {
        text_add(summary, "The boards and draws were recognised in the program's memory.");
    }
}

void recognise_run(RecordedRun *run, const Game *game, const GivenAnswers *given) {
    Recording *recording = &run->recording;
    Findings *findings = &recording->findings;
    Sightings seen = find_play(run, game);
    findings->recognised = is_recognised(recording, game, &seen);
    text_clear(&findings->summary);
    sum_up_recognition(findings->recognised, seen.style, &findings->summary);
    if (findings->recognised) {
        annotate_steps(recording, game, &seen);
    }
    if (is_only_long(recording, &seen)) {
        text_add(&findings->summary,
                 " It was still playing when the recording reached its limit, so its "
                 "answers are not known. Try a game with fewer boards.");
    } else {
        judge_halt(recording);
        place_faults(recording);
        if (findings->count == 0 && recording->count > 0) {
            judge_output(run, game, &seen, given);
        }
    }
    sightings_free(&seen);
}

bool record_and_recognise(const CProgram *program, const RecordPlan *plan, const Game *game,
                          const GivenAnswers *given, RecordedRun *run, Text *error) {
    RecordPlan watched = *plan;
    watched.keeps_activity = game != NULL;
    if (!record_program(program, &watched, run, error)) {
        return false;
    }
    if (game) {
        recognise_run(run, game, given);
        return true;
    }
    judge_halt(&run->recording);
    text_set(
        &run->recording.findings.summary,
        "No memory error was seen. The program was given no game, so its output is not judged.");
    return true;
}
