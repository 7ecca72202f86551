/* The layout. The boards and the slots take their rows from the window alone, so they hold still
 * from step to step; the source gives way when there is a story to tell. */
#include "ui/terminal/paint.h"

#include "ui/terminal/panels.h"

enum {
    MIN_WIDTH = 40, /* Less than this is not worth drawing. */
    MIN_HEIGHT = 12,
    USUAL_HEIGHT = 24,  /* Everything fits. */
    ROOMY_HEIGHT = 32,  /* There are blank rows between the parts. */
    LISTS_WIDTH = 110,  /* The facts and the winners stand beside the source. */
    COLUMN_WIDTH = 160, /* The source has a column of its own. */
    SOURCE_WIDTH = 80,
    FACTS_WIDTH = 36,
    SPLIT_WIDTH = 70,       /* The variables stand beside the source, and not below it. */
    STACKED_ROWS = 6,       /* In fewer rows there is no room for them below it. */
    FEWEST_SOURCE_ROWS = 2, /* What the source keeps while a variable below it is chosen. */
    SLOTS_WIDTH = 39,       /* What the slots keep when the facts stand beside them. */
    CODE_ROWS = 7,          /* What source and variables need to be of use. */
    USUAL_BOARD_ROWS = 7,
    OTHER_ROWS = 14, /* What all but the boards need, */
    BLANK_ROWS = 6,  /* and what a roomy window adds to that. */
    WORDS_ROWS = 8,  /* Enough for most sentences with their stories. */
    GAP = 3
};

/* How many rows each part has, from the top down. Runs side by side share one plan. */
typedef struct {
    int gap, draws, boards, loop, facts, source, timeline, sentence, differing_lines, notes;
    bool has_lists; /* The facts are in a list, and need no rows of their own. */
} RowPlan;

static RunPicture picture_of(const Screen *screen, int index) {
    const Player *player = &screen->player;
    const PlayedRun *run = &player->runs[index];
    RunPicture picture = {.screen = screen,
                          .player = player,
                          .run = run,
                          .state = &run->state,
                          .fault = view_fault(player, run),
                          .is_paired = player->run_count == 2,
                          .leads = index == player->lead};
    if (run->state.has_boards) {
        const Fault *fault = view_fault(player, player_lead(player));
        picture.focus = view_board(player);
        picture.focus_cell = cell_to_show(player, picture.focus);
        picture.centred = player->followed != 0 || (fault && fault->board != 0);
    }
    return picture;
}

/* The part of an area that belongs to one of the runs. */
static Area run_column(Area area, const Player *player, int index) {
    int half = (area.width - GAP) / 2;
    if (player->run_count == 1) {
        return area;
    }
    if (index == 0) {
        return cut_left(&area, half);
    }
    return cut_right(&area, half);
}

/* Whether the facts fit beside the slots. */
static bool shares_rows(Area column, const State *state) {
    int wanted = loop_columns(state);
    if (!state->has_bits) {
        wanted = min_int(wanted, SLOTS_WIDTH);
    }
    return wanted > 0 && column.width >= wanted + GAP + FACTS_WIDTH;
}

/* The boards have a share of the window, and more if that makes one of them whole. */
static int rows_for_boards(int height, int side) {
    int share = USUAL_BOARD_ROWS + max_int(0, (height - USUAL_HEIGHT) * 3 / 5);
    int spare = height - OTHER_ROWS;
    if (height >= ROOMY_HEIGHT) {
        spare -= BLANK_ROWS;
    }
    if (side + 2 <= spare) {
        return max_int(share, side + 2);
    }
    return share;
}

/* The rows that each part would like. The source takes what remains, beyond its least. */
static RowPlan wanted_rows(Area body, const Screen *screen, bool has_lists) {
    const Player *player = &screen->player;
    int height = body.height + 2;
    bool is_roomy = height >= ROOMY_HEIGHT;
    RowPlan wanted = {.source = 3, .timeline = 1, .has_lists = has_lists};
    if (is_roomy) {
        wanted.gap = 1;
    }
    wanted.notes = paint_notes(no_rows(body), player);
    if (player->chosen_line == 0) {
        wanted.differing_lines = paint_differing_lines(no_rows(body), player);
    }
    for (int i = 0; i < player->run_count; i++) {
        RunPicture picture = picture_of(screen, i);
        const State *state = picture.state;
        Area column = run_column(body, player, i);
        wanted.sentence = max_int(wanted.sentence, paint_sentence(no_rows(column), &picture));
        if (state->recording->memory) {
            wanted.source = CODE_ROWS;
        }
        if (!state->has_boards || screen->hides_boards) {
            continue;
        }
        wanted.draws = 1;
        Area boards = cut_top(&column, rows_for_boards(height, state->game->side));
        wanted.boards = boards_rows(boards, &picture);
        if (loop_columns(state) > 0) {
            wanted.loop = 3;
            if (is_roomy || (wanted.boards < USUAL_BOARD_ROWS && !picture.is_paired)) {
                wanted.loop++;
            }
        }
        if (!has_lists && !shares_rows(no_rows(column), state) &&
            !recording_is_program(state->recording)) {
            wanted.facts = max_int(wanted.facts, paint_facts(no_rows(column), &picture));
        }
    }
    return wanted;
}

/* Raises `*rows` toward `wanted`, as far as `*left` allows. */
static void grant(int *left, int *rows, int wanted) {
    int given = clamp_int(wanted - *rows, 0, *left);
    *rows += given;
    *left -= given;
}

/* Hands out the rows, to what matters most first. */
static RowPlan share_rows(int left, RowPlan wanted) {
    RowPlan plan = {.gap = wanted.gap, .has_lists = wanted.has_lists};
    int least_source = wanted.source;
    if (wanted.differing_lines > 0) {
        least_source = 0; /* Those lines are the source that matters. */
    }
    left -= 5 * plan.gap; /* Under the title, the draws, the boards, the slots and the notes. */
    grant(&left, &plan.draws, wanted.draws);
    grant(&left, &plan.boards, min_int(wanted.boards, 5));
    grant(&left, &plan.sentence, min_int(wanted.sentence, 2));
    grant(&left, &plan.source, min_int(least_source, 1));
    grant(&left, &plan.differing_lines, wanted.differing_lines);
    grant(&left, &plan.notes, min_int(wanted.notes, 3));
    grant(&left, &plan.loop, min_int(wanted.loop, 3));
    grant(&left, &plan.source, min_int(least_source, 2));
    grant(&left, &plan.boards, min_int(wanted.boards, USUAL_BOARD_ROWS));
    grant(&left, &plan.notes, wanted.notes);
    grant(&left, &plan.sentence, wanted.sentence);
    grant(&left, &plan.source, least_source);
    grant(&left, &plan.facts, wanted.facts);
    grant(&left, &plan.boards, wanted.boards);
    grant(&left, &plan.loop, wanted.loop);
    grant(&left, &plan.timeline, wanted.timeline);
    if (wanted.notes == 0) {
        grant(&left, &plan.sentence, 2); /* Most take no more, so the source does not jump. */
    }
    plan.source += left;
    return plan;
}

static void paint_loop_and_facts(Area *column, const RowPlan *plan, const RunPicture *picture) {
    Area loop = cut_top(column, plan->loop);
    Area facts = cut_top(column, plan->facts);
    if (!plan->has_lists && shares_rows(loop, picture->state) && loop.height > 0) {
        int beside = loop.width - loop_columns(picture->state) - GAP;
        facts = cut_right(&loop, max_int(FACTS_WIDTH, beside));
        cut_top(&facts, facts.height - 3);
        cut_right(&loop, GAP);
    }
    paint_loop(loop, picture);
    paint_facts(facts, picture);
    if (plan->loop + plan->facts > 0) {
        cut_top(column, plan->gap);
    }
}

/* Cuts the output's rows off the bottom of an area: a share of all but the `kept` rows. */
static Area cut_output(Area *area, int kept, const RunPicture *picture) {
    int lines = (area->height - kept) / 3;
    if (picture->leads && picture->screen->pane == PANE_OUTPUT) {
        lines = area->height / 2;
    }
    return cut_bottom(area, output_rows(picture->state, lines));
}

/* How many of the rows that they share with the source above them go to the variables. */
static int stacked_variable_rows(int rows, const RunPicture *picture) {
    if (picture->leads && picture->player->chosen_place.object != NO_ID &&
        picture->screen->pane == PANE_VARIABLES) {
        return max_int(rows / 2 + 1, min_int(rows - FEWEST_SOURCE_ROWS, CODE_ROWS));
    }
    if (rows < STACKED_ROWS) {
        return 0;
    }
    return rows / 2 + 1;
}

/* The source and, for a run that has them, its variables and its output. */
static void paint_code(Area area, const RunPicture *picture) {
    if (!picture->state->recording->memory) {
        paint_source(area, picture);
        return;
    }
    Area variables;
    Area output;
    if (area.width >= SPLIT_WIDTH) {
        variables = cut_right(&area, max_int(area.width * 9 / 20, area.width - SOURCE_WIDTH - GAP));
        cut_right(&area, 1);
        output = cut_output(&area, 3, picture);
    } else {
        output = cut_output(&area, CODE_ROWS, picture);
        variables = cut_bottom(&area, stacked_variable_rows(area.height, picture));
    }
    paint_source(area, picture);
    paint_output(output, picture);
    paint_variables(variables, picture);
}

/* One run, from its boards down to its sentence. */
static void paint_run(Area column, const RowPlan *plan, const RunPicture *picture) {
    if (picture->state->has_boards && plan->boards > 0) {
        paint_boards(cut_top(&column, plan->boards), picture);
        cut_top(&column, plan->gap);
    }
    if (!recording_is_program(picture->state->recording)) {
        paint_loop_and_facts(&column, plan, picture);
    }
    paint_sentence(cut_bottom(&column, plan->sentence), picture);
    paint_timeline(cut_bottom(&column, plan->timeline), picture);
    if (plan->source == 0) {
        return;
    }
    if (plan->has_lists) {
        paint_lists(cut_right(&column, column.width - SOURCE_WIDTH - GAP), picture);
        cut_right(&column, GAP);
    }
    paint_code(column, picture);
}

/* With the source in a column of its own, its rows go to the lists, below the notes. */
static void paint_source_column(Area *body, Area column, RowPlan *plan, const Screen *screen) {
    RunPicture picture = picture_of(screen, 0);
    cut_left(&column, GAP);
    cut_top(&column, plan->gap);
    cut_bottom(&column, plan->gap);
    paint_source(column, &picture);
    Area lists = cut_bottom(body, plan->source);
    int kept_for_words = max_int(1, WORDS_ROWS - plan->sentence - plan->notes);
    cut_top(&lists, min_int(kept_for_words, lists.height - 3));
    paint_lists(lists, &picture);
    plan->source = 0;
}

static void paint_divider(Area area) {
    for (int y = 0; y < area.height; y++) {
        put(area, (area.width - 1) / 2, y, INK_FAINT, "│");
    }
}

static void paint_replay(Area body, const Screen *screen) {
    const Player *player = &screen->player;
    bool is_paired = player->run_count == 2;
    bool has_memory = player->runs[0].state.recording->memory ||
                      (is_paired && player->runs[1].state.recording->memory);
    bool has_source_column = !is_paired && !has_memory && body.width >= COLUMN_WIDTH;
    bool has_lists = !has_memory && run_column(body, player, 0).width >= LISTS_WIDTH;
    Area titles = cut_top(&body, 1);
    Area source_column = no_rows(body);
    if (has_source_column) {
        source_column = cut_right(&body, SOURCE_WIDTH + GAP);
    }
    RowPlan plan = share_rows(body.height, wanted_rows(body, screen, has_lists));
    cut_top(&body, plan.gap);
    if (plan.draws > 0) {
        paint_draws(cut_top(&body, plan.draws), lead_state(player));
        cut_top(&body, plan.gap);
    }
    cut_bottom(&body, plan.gap);
    if (has_source_column) {
        paint_source_column(&body, source_column, &plan, screen);
    }
    paint_notes(cut_bottom(&body, plan.notes), player);
    paint_differing_lines(cut_bottom(&body, plan.differing_lines), player);
    if (is_paired) {
        paint_divider(titles);
        paint_divider(body);
    }
    for (int i = 0; i < player->run_count; i++) {
        RunPicture picture = picture_of(screen, i);
        paint_title(run_column(titles, player, i), &picture);
        paint_run(run_column(body, player, i), &plan, &picture);
    }
}

void paint_screen(Canvas *canvas, const Screen *screen) {
    Area area = {canvas, 0, 0, canvas->width, canvas->height};
    if (area.width < MIN_WIDTH || area.height < MIN_HEIGHT) {
        put_wrapped(area, INK_PLAIN, "Too small. Make the window 80x24, or press q to quit.");
        return;
    }
    cut_left(&area, 1);
    cut_right(&area, 1);
    paint_keys(cut_bottom(&area, 1), screen);
    if (screen->mode == MODE_HELP) {
        paint_help(area, &screen->player);
    } else if (screen->mode == MODE_HISTORY) {
        paint_history(area, screen);
    } else {
        paint_replay(area, screen);
    }
}
