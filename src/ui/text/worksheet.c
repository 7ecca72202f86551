/* A sheet and its key are made from the same run of the pitfall, so they cannot disagree. */
#include "ui/text/worksheet.h"

#include <stdlib.h>

#include "game/rules.h"
#include "player/player.h"
#include "replay/narrate.h"
#include "ui/text/worksheet_code.h"

/* A sheet is 250 mm high, which with the margins fits both A4 (297) and Letter (279). */
static const char STYLE[] =
    "@page { margin: 12mm }\n"
    "* { box-sizing: border-box }\n"
    "body { margin: 0 auto; max-width: 186mm; color: #000; background: #fff;\n"
    "  font: 9.5pt/1.25 Helvetica, Arial, sans-serif }\n"
    "pre, code { font-family: 'DejaVu Sans Mono', Menlo, Consolas, monospace }\n"
    "code { font-size: 90% }\n"
    "h1 { margin: 0; font-size: 14pt }\n"
    "p { margin: 1.5mm 0 }\n"
    "table { border-collapse: collapse }\n"
    "td, th { border: 0.5pt solid; padding: 0 1mm; text-align: center }\n"
    "header { display: flex; gap: 8mm; align-items: baseline; border-bottom: 1.5pt solid;\n"
    "  padding-bottom: 1mm }\n"
    "header span { flex: 1 }\n"
    ".sheet { height: 250mm; display: flex; flex-direction: column; break-after: page }\n"
    ".sheet:last-of-type { break-after: auto }\n"
    ".boards { display: flex; gap: 7mm; align-items: end; margin-bottom: 3mm }\n"
    ".boards div { flex: 1; align-self: center }\n"
    ".boards td { width: 8.5mm; height: 7.5mm; font-size: 12pt }\n"
    ".work { display: flex; gap: 3mm }\n"
    ".sheet .work { flex: 1 }\n"

    ".tasks { flex: 1; display: flex; flex-direction: column; gap: 3mm }\n"
    ".tasks td { height: 5.6mm }\n"
    ".tasks td, .tasks th { padding: 0 0.4mm }\n"
    ".work pre { flex: none; margin: 0; white-space: pre-wrap }\n"
    ".work pre span { display: block; padding-left: 20mm; text-indent: -20mm }\n"
    ".work i { font-style: normal; font-size: 85% }\n"
    ".short { width: 108mm; font-size: 8pt; line-height: 1.45 }\n"
    ".long { width: 120mm; font-size: 8pt; line-height: 1.14 }\n"
    ".trace { width: 100%; font-size: 8.5pt }\n"
    ".trace th { font-size: 7.5pt; height: 8mm }\n"
    ".helpers { margin: 0; font-size: 8pt }\n"
    "ol { margin: 0; padding-left: 5mm }\n"
    ".sheet ol { flex: 1; display: flex; flex-direction: column }\n"
    ".sheet li { flex: 1; border-top: 0.5pt solid; padding-top: 0.5mm; font-size: 8.5pt }\n"
    ".key { break-inside: avoid; padding-bottom: 6mm }\n"
    ".key .work { margin-top: 2mm; align-items: start }\n"
    ".key ol { flex: none; width: 108mm }\n"
    ".key li { margin-bottom: 1mm }\n"
    "@media screen { section { margin: 10mm 0 } }\n";

/* A pitfall's run on one sheet's game. It must not be moved. */
typedef struct {
    const Game *game;
    Recording run;
    Player player; /* For its questions and its findings. */
} Sheet;

/* What happened on one turn. */
typedef struct {
    Text visited;
    Text marked;
    Text won;
} TurnRow;

static void sheet_open(Sheet *sheet, const Solver *pitfall, const Game *game) {
    enum { AMPLE_STEPS = 10000 };
    Text error;
    sheet->game = game;
    solver_record(pitfall, game, AMPLE_STEPS, &sheet->run, &error);
    player_init(&sheet->player, &(ReplayRequest){.title = "", .game = game, .run = &sheet->run});
}

static void sheet_close(Sheet *sheet) {
    player_free(&sheet->player);
    recording_free(&sheet->run);
}

static int pass_count(const Sheet *sheet) {
    return sheet->run.events[sheet->run.count - 1].pass;
}

static void write_text(FILE *out, const Text *text) {
    write_html_text(out, text->chars, text->length);
}

void worksheet_begin(FILE *out, const char *title) {
    fprintf(out,
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n%s\n"
            "<title>%s</title>\n<style>\n%s</style>\n",
            WORKSHEET_MARKER, title, STYLE);
}

void worksheet_end(FILE *out) {
    fputs("</html>\n", out);
}

static void add_to_list(Text *list, int number) {
    if (list->length > 0) {
        text_add(list, ", ");
    }
    text_add(list, "%d", number);
}

/* The boards, and beside them the draws and what the helpers do. */
static void write_game(FILE *out, const Sheet *sheet) {
    const Game *game = sheet->game;
    fputs("<div class=\"boards\">\n", out);
    for (int b = 0; b < game->board_count; b++) {
        fprintf(out, "<table><caption>Board %d</caption>", b + 1);
        for (int cell = 0; cell < game_area(game); cell++) {
            if (cell % game->side == 0) {
                fputs("<tr>", out);
            }
            fprintf(out, "<td>%d", game_board(game, b)[cell]);
        }
        fputs("</table>\n", out);
    }
    Text draws = {0};
    for (int t = 0; t < game->draw_count; t++) {
        add_to_list(&draws, game->draws[t]);
    }
    fprintf(out, "<div><p>The draws, in order: <b>%s</b><br>", draws.chars);
    fputs("In the code, board 1 has the index 0.</p>\n", out);
    write_worksheet_helpers(out, &sheet->run);
    fputs("</div>\n</div>\n", out);
}

/* Fills in a row. Returns whether the run plays that turn. */
static bool trace_turn(const Recording *run, int pass, int turn, TurnRow *row) {
    bool is_played = false;
    for (int k = 0; k < run->count; k++) {
        const Event *event = &run->events[k];
        if (event->pass != pass || event->turn != turn) {
            continue;
        }
        if (event->kind == EVENT_DRAW) {
            is_played = true;
        } else if (event->kind == EVENT_VISIT) {
            add_to_list(&row->visited, event->board);
        } else if (event->kind == EVENT_MARK) {
            add_to_list(&row->marked, event->board);
        } else if (event->kind == EVENT_WIN) {
            add_to_list(&row->won, event->board);
            text_add(&row->won, ": %lld", event->value);
        }
    }
    return is_played;
}

static void write_cell(FILE *out, const Text *text, bool is_filled) {
    fputs("<td>", out);
    if (is_filled && text->length == 0) {
        fputs("none", out);
    } else if (is_filled) {
        fputs(text->chars, out);
    }
}

/* A sheet has a row for every draw of every pass, so that it does not show where the run ends. Its
 * first row is filled in, as an example. A key has the rows that are played. */
static void write_trace(FILE *out, const Sheet *sheet, bool is_key) {
    bool has_passes = pass_count(sheet) > 1;
    fputs("<table class=\"trace\"><tr>", out);
    if (has_passes) {
        fputs("<th>Pass", out);
    }
    fputs("<th>Turn<th>Draw<th>Boards visited<th>Boards marked<th>Winner: score\n", out);
    for (int pass = 1; pass <= pass_count(sheet); pass++) {
        for (int turn = 1; turn <= sheet->game->draw_count; turn++) {
            TurnRow row = {0};
            bool is_played = trace_turn(&sheet->run, pass, turn, &row);
            if (is_key && !is_played) {
                continue;
            }
            bool is_filled = is_key || (pass == 1 && turn == 1);
            fputs("<tr>", out);
            if (has_passes) {
                fprintf(out, "<td>%d", pass);
            }
            fprintf(out, "<td>%d<td>%d", turn, sheet->game->draws[turn - 1]);
            write_cell(out, &row.visited, is_filled);
            write_cell(out, &row.marked, is_filled);
            write_cell(out, &row.won, is_filled);
            fputc('\n', out);
        }
    }
    fputs("</table>\n", out);
}

static const Prediction *question_at_fault(const Sheet *sheet) {
    const Questions *questions = &sheet->player.questions;
    for (int k = 0; k < questions->count; k++) {
        if (questions->items[k].is_at_fault && questions->items[k].step > 0) {
            return &questions->items[k];
        }
    }
    return NULL;
}

void worksheet_add_sheet(FILE *out, const Solver *pitfall, long long number, const Game *game) {
    Sheet sheet;
    sheet_open(&sheet, pitfall, game);
    fprintf(out,
            "<section class=\"sheet\">\n<header><h1>Trace the loop</h1><span>Name:</span>"
            "<b>Sheet %lld</b></header>\n",
            number);
    fputs("<p>A board wins when a whole row or column is marked. It scores the sum of its unmarked "
          "numbers, times the number just drawn. Part 1 is the first winner's score, and part 2 "
          "the last winner's. <b>This code has a bug.</b> Answer question 1, and then fill in the "
          "table with what the code really does. Skip a turn that is not played.</p>\n",
          out);
    write_game(out, &sheet);
    fputs("<div class=\"work\">\n", out);
    write_worksheet_code(out, &sheet.run);
    fputs("<div class=\"tasks\">\n", out);
    write_trace(out, &sheet, false);
    fputs("<ol>\n<li>Predict: by the rules, what are the answers to part 1 and part 2?\n", out);
    const Prediction *question = question_at_fault(&sheet);
    if (question) {
        fprintf(out, "<li>Predict, at turn %d: ", sheet.run.events[question->step - 1].turn);
        write_text(out, &question->question);
    }
    fputs("\n<li>What answers does the code give, if any?\n"
          "<li>Which line would you change, add or remove, and "
          "why?\n</ol>\n</div>\n</div>\n</section>\n",
          out);
    sheet_close(&sheet);
}

static void write_right_answers(FILE *out, const Game *game) {
    int count;
    Winner *ranking = rules_ranking(game, &count);
    if (count == 0) {
        fputs("No board wins, so there are no answers.", out);
    } else {
        Winner first = ranking[0];
        Winner last = ranking[count - 1];
        fprintf(out, "Part 1: %lld (board %d, turn %d). Part 2: %lld (board %d, turn %d).",
                first.score, first.board, first.turn, last.score, last.board, last.turn);
    }
    free(ranking);
}

void worksheet_add_key(FILE *out, const Solver *pitfall, long long number, const Game *game) {
    Sheet sheet;
    sheet_open(&sheet, pitfall, game);
    const char *name = pitfall->author.solver;
    const PlayedRun *played = player_lead(&sheet.player);
    fprintf(out,
            "<section class=\"key\">\n<header><h1>Key to sheet %lld</h1><span></span>%s</header>\n"
            "<div class=\"work\">\n<ol>\n<li>",
            number, name);
    write_right_answers(out, game);
    const Prediction *question = question_at_fault(&sheet);
    if (question) {
        fputs("\n<li>", out);
        write_text(out, &question->answer);
    }
    Text answers;
    player_act(&sheet.player, ACTION_END);
    narrate_answers(&played->state, &answers);
    fputs("\n<li>", out);
    write_text(out, &answers);
    Text cure;
    Fault fault = findings_first(&played->findings);
    text_set(&cure, "%s. ", pitfall->idea);
    if (fault.blamed) {
        text_add(&cure, "%s ", fault.story.chars);
    }
    text_add(&cure, "The version without the bug is %s.", pitfall->correct);
    fputs("\n<li>", out);
    write_text(out, &cure);
    fputs("\n</ol>\n", out);
    write_trace(out, &sheet, true);
    fprintf(out,
            "</div>\n<p><code>bingo generate --shows %s --seed %lld &gt; sheet.txt<br>\n"
            "bingo replay sheet.txt --run %s --against %s</code></p>\n</section>\n",
            name, number, name, pitfall->correct);
    sheet_close(&sheet);
}
