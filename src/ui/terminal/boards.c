/* The boards. They grow when all of them fit, and come in pages when they do not. Of a board that
 * is too large by itself, the part where the step acts is shown. */
#include "game/rules.h"
#include "player/navigate.h"
#include "replay/narrate.h"
#include "ui/terminal/paint.h"

enum { TOP_ZOOM = 2, MIN_INSIDE = 14 /* Room for a rank and a score. */ };

/* The measures that all boards on the screen share. */
typedef struct {
    int digits;        /* Of the widest number. */
    int zoom;          /* The padding of a cell. */
    int cell_width;    /* With its signs. */
    int rows, columns; /* How many of a board's are shown. */
    int width, height; /* Of a board with its frame. */
    int across, down;  /* How many boards fit. */
} Grid;

static Grid grid_at_zoom(Area area, const Scene *scene, int zoom) {
    const Game *game = scene->state->game;
    Grid grid = {.digits = number_width(game->number_limit - 1), .zoom = zoom};
    int frame_rows = zoom == 1 ? 3 : 2;
    grid.cell_width = grid.digits + 2 + 2 * zoom + (scene->other ? 1 : 0);
    grid.columns = most(1, least(game->side, (area.width - 2) / grid.cell_width));
    grid.rows = most(1, least(game->side, (area.height - frame_rows) / (zoom + 1)));
    grid.width = most(grid.columns * grid.cell_width, MIN_INSIDE) + 2;
    grid.height = grid.rows * (zoom + 1) + frame_rows;
    grid.across = most(1, (area.width + 1) / (grid.width + 1));
    grid.down = most(1, area.height / grid.height);
    return grid;
}

static bool is_whole(const Grid *grid, const Game *game) {
    return grid->rows == game->side && grid->columns == game->side;
}

static Grid choose_grid(Area area, const Scene *scene) {
    const Game *game = scene->state->game;
    for (int zoom = TOP_ZOOM; zoom > 0; zoom--) {
        Grid grid = grid_at_zoom(area, scene, zoom);
        if (is_whole(&grid, game) && grid.across * grid.down >= game->board_count) {
            return grid;
        }
    }
    Grid grid = grid_at_zoom(area, scene, 0);
    if (!is_whole(&grid, game)) {
        grid.across = 1; /* The room beside it goes to saying which part this is. */
        grid.width = most(grid.width, least(area.width, 48));
    }
    return grid;
}

int boards_rows(Area area, const Scene *scene) {
    Grid grid = choose_grid(area, scene);
    int needed = (scene->state->game->board_count + grid.across - 1) / grid.across;
    return least(grid.down, needed) * grid.height;
}

/* What stands out on one board at this step. */
typedef struct {
    int board;
    int cell;        /* Under test, or NO_PLACE. */
    int lane;        /* Under test, or winning at this very step; or NO_PLACE. */
    bool is_blamed;  /* The fault happens to this board, */
    int blamed_cell; /* and to this cell or NO_PLACE. */
    int top, left;   /* The first row and column shown. */
} Spot;

/* The lane of a board that this step tests, or that wins at it; or NO_PLACE. */
static int acting_lane(const State *state, int board) {
    bool wins_now = board == state->board && state->boards[board - 1].win_step == state->step;
    for (int lane = 0; wins_now && lane < 2 * state->game->side; lane++) {
        if (state_lane_is_full(state, board, lane)) {
            return lane;
        }
    }
    return board == state->board ? state_lane(state) : NO_PLACE;
}

int cell_to_show(const State *state, const State *other, const Fault *fault, int board) {
    if (fault && fault->cell != NO_PLACE) {
        return fault->cell;
    }
    if (board == state->board && state_cell(state) != NO_PLACE) {
        return state_cell(state);
    }
    if (acting_lane(state, board) != NO_PLACE) {
        return lane_cell(state->game->side, acting_lane(state, board), 0);
    }
    for (int cell = 0; other && cell < game_area(state->game); cell++) {
        if (states_differ_at(state, other, board, cell)) {
            return cell;
        }
    }
    return 0;
}

static Spot find_spot(const Scene *scene, const Grid *grid, int board) {
    const State *state = scene->state;
    int side = state->game->side;
    bool is_blamed = scene->fault && scene->fault->board == board;
    return (Spot){
        .board = board,
        .cell = board == state->board ? state_cell(state) : NO_PLACE,
        .lane = acting_lane(state, board),
        .is_blamed = is_blamed,
        .blamed_cell = is_blamed ? scene->fault->cell : NO_PLACE,
        .top = window_start(scene->focus_cell / side, grid->rows, side),
        .left = window_start(scene->focus_cell % side, grid->columns, side),
    };
}

static bool is_out_of_play(const State *state, int board) {
    return state->boards[board - 1].removed_step || state->boards[board - 1].flagged;
}

/* How a cell looks: the signs on either side of its number, and its ink. */
typedef struct {
    const char *signs;
    Ink ink;
} Look;

static Look cell_look(const State *state, const Spot *spot, int cell) {
    Mark mark = state_marks(state, spot->board)[cell];
    bool on_lane = spot->lane != NO_PLACE && lane_holds(state->game->side, spot->lane, cell);
    if (cell == spot->blamed_cell) {
        return (Look){"!!", INK_ALARM};
    }
    if (mark == UNMARKED) {
        Ink ink = is_out_of_play(state, spot->board) ? INK_FAINT : INK_PLAIN;
        return on_lane ? (Look){"::", INK_LANE} : (Look){"  ", ink};
    }
    if (cell == spot->cell) {
        return (Look){"><", on_lane ? INK_LANE_MARK : INK_NOW};
    }
    Look look = mark == MARKED_BEFORE ? (Look){"()", INK_DIFFERS} : (Look){"[]", INK_MARKED};
    return on_lane ? (Look){look.signs, INK_LANE_MARK} : look;
}

static void paint_cell(Area area, const Scene *scene, const Grid *grid, const Spot *spot,
                       int cell) {
    const State *state = scene->state;
    Look look = cell_look(state, spot, cell);
    int middle = grid->zoom > 0;
    bool is_tile = grid->zoom == TOP_ZOOM && look.signs[0] != ' ' && look.ink != INK_LANE;
    for (int y = 0; is_tile && y < area.height; y++) {
        put_run(area, 1, y, look.ink, " ", grid->digits + 4);
    }
    int x = put(area, grid->zoom, middle, look.ink, "%c%*d%c", look.signs[0], grid->digits,
                game_board(state->game, spot->board - 1)[cell], look.signs[1]);
    if (scene->other && states_differ_at(state, scene->other, spot->board, cell)) {
        put(area, x, middle, INK_DIFFERS, "≠");
    }
}

static void paint_frame(Area area, const State *state, const Spot *spot) {
    static const char *const usual[] = {"─", "│", "┌", "┐", "└", "┘"};
    static const char *const heavy[] = {"━", "┃", "┏", "┓", "┗", "┛"};
    static const char *const dashed[] = {"╌", "╎", "┌", "┐", "└", "┘"};
    bool is_current = spot->board == state->board;
    bool is_out = is_out_of_play(state, spot->board);
    const char *const *parts = is_out ? dashed : is_current ? heavy : usual;
    Ink ink = spot->is_blamed ? INK_FAULT : is_current ? INK_ACCENT : INK_FAINT;
    for (int y = 0; y < area.height; y++) {
        int corner = y == 0 ? 2 : y == area.height - 1 ? 4 : 0;
        put_run(area, 0, y, ink, parts[0], corner ? area.width : 0);
        put_run(area, 0, y, ink, parts[corner ? corner : 1], 1);
        put_run(area, area.width - 1, y, ink, parts[corner ? corner + 1 : 1], 1);
    }
}

static void paint_name(Area row, const Scene *scene, const Grid *grid, const Spot *spot) {
    const Game *game = scene->state->game;
    Ink ink = spot->board == scene->state->board ? INK_ACCENT : INK_PLAIN;
    Text name;
    text_set(&name, "Board %d", spot->board);
    if (is_whole(grid, game) && grid->across * grid->down < game->board_count &&
        (int)name.length + number_width(game->board_count) + 6 <= row.width) {
        text_add(&name, " of %d", game->board_count);
    }
    int x = put(row, 0, 0, spot->is_blamed ? INK_FAULT : ink, " %s ", name.chars);
    if (!is_whole(grid, game)) {
        put(row, x, 0, INK_FAINT, "rows %d-%d, columns %d-%d ", spot->top,
            spot->top + grid->rows - 1, spot->left, spot->left + grid->columns - 1);
    }
}

static void paint_status(Area row, const Scene *scene, const Spot *spot) {
    const State *state = scene->state;
    const BoardState *board = &state->boards[spot->board - 1];
    Text status = {0};
    Ink ink = INK_WIN;
    if (board->rank > 0) {
        long long score = state->recording->events[board->win_step - 1].value;
        bool has_room = number_width(board->rank) + number_width(score) + 10 <= row.width;
        text_set(&status, "#%d %s%lld", board->rank, has_room ? "score " : "", score);
    } else if (spot->is_blamed) {
        text_set(&status, "%s", fault_kind_name(scene->fault->kind));
        ink = INK_FAULT;
    } else if (spot->lane != NO_PLACE) {
        narrate_lane(state->game->side, spot->lane, &status);
        text_add(&status, "?");
        ink = INK_ACCENT;
    }
    if (status.length > 0) {
        const char *padding = (int)status.length + 2 <= row.width ? " " : "";
        put(row, 0, 0, ink, "%s%s%s", padding, status.chars, padding);
    }
}

static void paint_board(Area area, const Scene *scene, const Grid *grid, int board) {
    Spot spot = find_spot(scene, grid, board);
    paint_frame(area, scene->state, &spot);
    cut_left(&area, 1);
    cut_right(&area, 1);
    paint_name(cut_top(&area, 1), scene, grid, &spot);
    paint_status(cut_bottom(&area, 1), scene, &spot);
    cut_left(&area, (area.width - grid->columns * grid->cell_width) / 2);
    for (int row = spot.top; row < spot.top + grid->rows; row++) {
        Area cells = cut_top(&area, grid->zoom + 1);
        for (int column = spot.left; column < spot.left + grid->columns; column++) {
            paint_cell(cut_left(&cells, grid->cell_width), scene, grid, &spot,
                       row * scene->state->game->side + column);
        }
    }
}

void paint_boards(Area area, const Scene *scene) {
    Grid grid = choose_grid(area, scene);
    int count = scene->state->game->board_count;
    int page = grid.across * grid.down;
    int first = scene->centred ? window_start(scene->focus - 1, page, count)
                               : most(0, least((scene->focus - 1) / page * page, count - page));
    Area row = area;
    for (int k = 0; k < page && first + k < count; k++) {
        row = k % grid.across == 0 ? cut_top(&area, grid.height) : row;
        paint_board(cut_left(&row, grid.width), scene, &grid, first + k + 1);
        cut_left(&row, 1);
    }
}
