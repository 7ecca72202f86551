/* The layout. The boards and the slots take their rows from the window alone, so they hold still
 * from step to step; the source gives way when there is a story to tell. */
#include "ui/terminal/paint.h"

#include "replay/narrate.h"

enum {
    MIN_WIDTH = 40, /* Less than this is not worth drawing. */
    MIN_HEIGHT = 12,
    USUAL_HEIGHT = 24,  /* Everything fits. */
    ROOMY_HEIGHT = 32,  /* There are blank rows between the parts. */
    LISTS_WIDTH = 110,  /* The variables and the winners stand beside the source. */
    COLUMN_WIDTH = 160, /* The source has a column of its own. */
    SOURCE_WIDTH = 80,
    VARIABLES_WIDTH = 30,
    USUAL_BOARD_ROWS = 7,
    WORDS_ROWS = 8, /* Enough for most sentences with their stories. */
    GAP = 3
};

/* How many rows each part has, from the top down. Runs side by side share one plan. */
typedef struct {
    int gap, draws, boards, loop, variables, source, timeline, sentence, notes;
    bool has_lists; /* The variables are in a list, and need no rows of their own. */
} Plan;

static Scene scene_of(const Player *player, int index) {
    const Track *lead = player_lead(player);
    const Fault *fault = player_fault(player, lead);
    int blamed = fault ? fault->board : 0;
    int focus = blamed ? blamed : player->followed ? player->followed : most(1, lead->state.board);
    bool paired = player->track_count == 2;
    return (Scene){
        .state = &player->tracks[index].state,
        .other = paired ? &player->tracks[1 - index].state : NULL,
        .fault = player_fault(player, &player->tracks[index]),
        .focus = focus,
        .focus_cell = cell_to_show(
            &lead->state, paired ? &player->tracks[1 - player->lead].state : NULL, fault, focus),
        .centred = blamed || player->followed,
    };
}

/* The part of an area that belongs to one of the runs. */
static Area track_area(Area area, const Player *player, int index) {
    int half = (area.width - GAP) / 2;
    if (player->track_count == 1) {
        return area;
    }
    return index == 0 ? cut_left(&area, half) : cut_right(&area, half);
}

static int paint_sentence(Area area, const State *state) {
    Text sentence;
    narrate_step(state, &sentence);
    return put_wrapped(area, INK_STRONG, sentence.chars);
}

/* Whether the variables fit beside the slots. */
static bool shares_rows(Area column, const State *state) {
    int wanted = state->has_bits ? loop_columns(state) : least(loop_columns(state), 40);
    return wanted > 0 && column.width >= wanted + GAP + VARIABLES_WIDTH;
}

/* The boards have a share of the window, and more if that makes one of them whole. */
static int rows_for_boards(int height, int side) {
    int share = USUAL_BOARD_ROWS + most(0, (height - USUAL_HEIGHT) * 3 / 5);
    int spare = height - (height >= ROOMY_HEIGHT ? 20 : 14);
    return side + 2 <= spare ? most(share, side + 2) : share;
}

/* The rows that each part would like. The source is left out: it takes what remains. */
static Plan wishes(Area body, const Player *player, bool has_lists) {
    bool roomy = body.height + 2 >= ROOMY_HEIGHT;
    Plan wish = {.gap = roomy, .draws = 1, .timeline = 1, .has_lists = has_lists};
    wish.notes = paint_notes(cut_top(&body, 0), player);
    for (int i = 0; i < player->track_count; i++) {
        Scene scene = scene_of(player, i);
        Area column = track_area(body, player, i);
        Area probe = cut_top(&column, 0);
        wish.boards = boards_rows(
            cut_top(&column, rows_for_boards(body.height + 2, scene.state->game->side)), &scene);
        if (loop_columns(scene.state) > 0) {
            wish.loop = roomy || (wish.boards < USUAL_BOARD_ROWS && !scene.other) ? 4 : 3;
        }
        if (!has_lists && !shares_rows(probe, scene.state)) {
            wish.variables = most(wish.variables, most(1, paint_variables(probe, scene.state)));
        }
        wish.sentence = most(wish.sentence, paint_sentence(probe, scene.state));
    }
    return wish;
}

/* Raises `*rows` toward `wanted`, as far as `*left` allows. */
static void grant(int *left, int *rows, int wanted) {
    int given = most(0, least(*left, wanted - *rows));
    *rows += given;
    *left -= given;
}

/* Hands out the rows, to what matters most first. */
static Plan share_rows(int left, Plan wish) {
    Plan plan = {.gap = wish.gap, .has_lists = wish.has_lists};
    left -= 5 * plan.gap; /* Under the title, the draws, the boards, the slots and the notes. */
    grant(&left, &plan.draws, wish.draws);
    grant(&left, &plan.boards, least(wish.boards, 5));
    grant(&left, &plan.sentence, least(wish.sentence, 2));
    grant(&left, &plan.source, 1);
    grant(&left, &plan.notes, least(wish.notes, 3));
    grant(&left, &plan.loop, least(wish.loop, 3));
    grant(&left, &plan.variables, least(wish.variables, 1));
    grant(&left, &plan.source, 2);
    grant(&left, &plan.boards, least(wish.boards, USUAL_BOARD_ROWS));
    grant(&left, &plan.notes, wish.notes);
    grant(&left, &plan.sentence, wish.sentence);
    grant(&left, &plan.variables, wish.variables);
    grant(&left, &plan.boards, wish.boards);
    grant(&left, &plan.loop, wish.loop);
    grant(&left, &plan.timeline, wish.timeline);
    /* Most sentences take two rows at most. Keeping both stops the source from jumping. */
    grant(&left, &plan.sentence, wish.notes > 0 ? 0 : 2);
    plan.source += left;
    return plan;
}

static void paint_loop_and_variables(Area *column, const Plan *plan, const Scene *scene) {
    Area loop = cut_top(column, plan->loop);
    Area variables = cut_top(column, plan->variables);
    if (!plan->has_lists && shares_rows(loop, scene->state) && loop.height > 0) {
        variables =
            cut_right(&loop, most(VARIABLES_WIDTH, loop.width - loop_columns(scene->state) - GAP));
        cut_top(&variables, variables.height - 3);
        cut_right(&loop, GAP);
    }
    paint_loop(loop, scene);
    paint_variables(variables, scene->state);
}

/* One run, from its boards down to its sentence. */
static void paint_track(Area column, const Plan *plan, const Scene *scene, const Track *track) {
    paint_boards(cut_top(&column, plan->boards), scene);
    cut_top(&column, plan->gap);
    paint_loop_and_variables(&column, plan, scene);
    cut_top(&column, plan->loop + plan->variables > 0 ? plan->gap : 0);
    paint_sentence(cut_bottom(&column, plan->sentence), scene->state);
    paint_timeline(cut_bottom(&column, plan->timeline), track, scene->other != NULL);
    if (plan->source > 0 && plan->has_lists) {
        paint_lists(cut_right(&column, column.width - SOURCE_WIDTH - GAP), scene->state);
        cut_right(&column, GAP);
    }
    if (plan->source > 0) {
        paint_source(column, scene);
    }
}

/* With the source in a column of its own, its rows go to the lists, below the notes. */
static void paint_source_column(Area *body, Area column, Plan *plan, const Player *player) {
    Scene scene = scene_of(player, 0);
    paint_source(column, &scene);
    Area lists = cut_bottom(body, plan->source);
    cut_top(&lists, least(most(1, WORDS_ROWS - plan->sentence - plan->notes), lists.height - 3));
    paint_lists(lists, scene.state);
    plan->source = 0;
}

static void paint_divider(Area area) {
    for (int y = 0; y < area.height; y++) {
        put(area, (area.width - 1) / 2, y, INK_FAINT, "│");
    }
}

static void paint_replay(Area body, const Player *player) {
    bool is_paired = player->track_count == 2;
    Area titles = cut_top(&body, 1);
    Area aside =
        cut_right(&body, !is_paired && body.width >= COLUMN_WIDTH ? SOURCE_WIDTH + GAP : 0);
    bool has_lists = aside.width > 0 || track_area(body, player, 0).width >= LISTS_WIDTH;
    Plan plan = share_rows(body.height, wishes(body, player, has_lists));
    cut_top(&body, plan.gap);
    paint_draws(cut_top(&body, plan.draws), &player_lead(player)->state);
    cut_top(&body, plan.gap);
    cut_bottom(&body, plan.gap);
    if (aside.width > 0) {
        cut_left(&aside, GAP);
        cut_top(&aside, plan.gap);
        cut_bottom(&aside, plan.gap);
        paint_source_column(&body, aside, &plan, player);
    }
    paint_notes(cut_bottom(&body, plan.notes), player);
    if (is_paired) {
        paint_divider(titles);
        paint_divider(body);
    }
    for (int i = 0; i < player->track_count; i++) {
        Scene scene = scene_of(player, i);
        paint_title(track_area(titles, player, i), player, &player->tracks[i]);
        paint_track(track_area(body, player, i), &plan, &scene, &player->tracks[i]);
    }
}

void paint_screen(Canvas *canvas, const Player *player) {
    Area screen = {canvas, 0, 0, canvas->width, canvas->height};
    if (screen.width < MIN_WIDTH || screen.height < MIN_HEIGHT) {
        put_wrapped(screen, INK_PLAIN, "Too small. Make the window 80x24, or press q to quit.");
        return;
    }
    cut_left(&screen, 1);
    cut_right(&screen, 1);
    paint_keys(cut_bottom(&screen, 1), player);
    if (player->mode == MODE_HELP) {
        paint_help(screen);
    } else {
        paint_replay(screen, player);
    }
}
