/* The boards. They grow when all of them fit, and come in pages when they do not. Of a board that
 * is too large by itself, the part where the step acts is shown. */
#include "game/rules.h"
#include "replay/narrate.h"
#include "ui/terminal/panels.h"

enum { TOP_ZOOM = 2, MIN_INSIDE = 14 /* Room for a rank and a score. */ };

/* The measures that all boards on the screen share. */
typedef struct {
    int digits;        /* Of the widest number. */
    int zoom;          /* The padding of a cell. */
    int cell_width;    /* With its signs. */
    int rows, columns; /* How many of a board's are shown. */
    int width, height; /* Of a board with its frame. */
    int across, down;  /* How many boards fit. */
} BoardGrid;

static BoardGrid grid_at_zoom(Area area, const RunPicture *picture, int zoom) {
    const Game *game = picture->state->game;
    BoardGrid grid = {.digits = number_width(game->number_limit - 1), .zoom = zoom};
    int frame_rows = zoom == 1 ? 3 : 2;
    grid.cell_width = grid.digits + 2 + 2 * zoom;
    if (picture->is_paired) {
        grid.cell_width++; /* For the sign of a difference. */
    }
    grid.columns = max_int(1, min_int(game->side, (area.width - 2) / grid.cell_width));
    grid.rows = max_int(1, min_int(game->side, (area.height - frame_rows) / (zoom + 1)));
    grid.width = max_int(grid.columns * grid.cell_width, MIN_INSIDE) + 2;
    grid.height = grid.rows * (zoom + 1) + frame_rows;
    grid.across = max_int(1, (area.width + 1) / (grid.width + 1));
    grid.down = max_int(1, area.height / grid.height);
    return grid;
}

static bool is_whole(const BoardGrid *grid, const Game *game) {
    return grid->rows == game->side && grid->columns == game->side;
}

static BoardGrid choose_grid(Area area, const RunPicture *picture) {
    const Game *game = picture->state->game;
    for (int zoom = TOP_ZOOM; zoom > 0; zoom--) {
        BoardGrid grid = grid_at_zoom(area, picture, zoom);
        if (is_whole(&grid, game) && grid.across * grid.down >= game->board_count) {
            return grid;
        }
    }
    BoardGrid grid = grid_at_zoom(area, picture, 0);
    if (!is_whole(&grid, game)) {
        grid.across = 1; /* The room beside it goes to saying which part this is. */
        grid.width = max_int(grid.width, min_int(area.width, 48));
    }
    return grid;
}

int boards_rows(Area area, const RunPicture *picture) {
    BoardGrid grid = choose_grid(area, picture);
    int needed = (picture->state->game->board_count + grid.across - 1) / grid.across;
    return min_int(grid.down, needed) * grid.height;
}

/* What stands out on one board at this step. */
typedef struct {
    int board;
    bool is_current;  /* The step works on it. */
    int cell;         /* Under test, or NO_PLACE. */
    int lane;         /* Under test, or winning at this very step; or NO_PLACE. */
    bool is_at_fault; /* The fault happens to this board, */
    int fault_cell;   /* and to this cell or NO_PLACE. */
    int top, left;    /* The first row and column shown. */
} Highlights;

/* The lane of a board that this step tests, or that wins at it; or NO_PLACE. */
static int acting_lane(const State *state, int board) {
    bool wins_now = board == state->board && state->boards[board - 1].win_step == state->step;
    for (int lane = 0; wins_now && lane < 2 * state->game->side; lane++) {
        if (state_lane_is_full(state, board, lane)) {
            return lane;
        }
    }
    if (board != state->board) {
        return NO_PLACE;
    }
    return state_lane(state);
}

int cell_to_show(const Player *player, int board) {
    const State *state = &player_lead(player)->state;
    const Fault *fault = view_fault(player, player_lead(player));
    if (fault && fault->cell != NO_PLACE) {
        return fault->cell;
    }
    if (board == state->board && state_cell(state) != NO_PLACE) {
        return state_cell(state);
    }
    if (acting_lane(state, board) != NO_PLACE) {
        return lane_cell(state->game->side, acting_lane(state, board), 0);
    }
    for (int cell = 0; cell < game_area(state->game); cell++) {
        if (view_cell_differs(player, board, cell)) {
            return cell;
        }
    }
    return 0;
}

static Highlights find_highlights(const RunPicture *picture, const BoardGrid *grid, int board) {
    const State *state = picture->state;
    int side = state->game->side;
    Highlights lit = {.board = board,
                      .cell = NO_PLACE,
                      .lane = NO_PLACE,
                      .fault_cell = NO_PLACE,
                      .top = window_start(picture->focus_cell / side, grid->rows, side),
                      .left = window_start(picture->focus_cell % side, grid->columns, side)};
    if (board == state->board && view_shows_step(picture->player, picture->run)) {
        lit.is_current = true;
        lit.cell = state_cell(state);
        lit.lane = acting_lane(state, board);
    }
    if (picture->fault && picture->fault->board == board) {
        lit.is_at_fault = true;
        lit.fault_cell = picture->fault->cell;
    }
    return lit;
}

static bool is_out_of_play(const State *state, int board) {
    return state->boards[board - 1].removed_step || state->boards[board - 1].flagged;
}

/* How a cell looks: the signs on either side of its number, and its ink. */
typedef struct {
    const char *signs;
    Ink ink;
} CellLook;

static CellLook cell_look(const RunPicture *picture, const Highlights *lit, int cell) {
    const State *state = picture->state;
    Mark mark = state_marks(state, lit->board)[cell];
    bool on_lane = lit->lane != NO_PLACE && lane_holds(state->game->side, lit->lane, cell);
    if (cell == lit->fault_cell) {
        return (CellLook){"!!", INK_ALARM};
    }
    if (view_mark_is_lost(picture->player, picture->run, lit->board, cell)) {
        return (CellLook){"!!", INK_FAULT};
    }
    if (mark == UNMARKED && on_lane) {
        return (CellLook){"::", INK_LANE};
    }
    if (mark == UNMARKED) {
        return (CellLook){"  ", is_out_of_play(state, lit->board) ? INK_FAINT : INK_PLAIN};
    }
    if (cell == lit->cell) {
        return (CellLook){"><", on_lane ? INK_LANE_MARK : INK_NOW};
    }
    CellLook look = {"[]", INK_MARKED};
    if (mark == MARKED_BEFORE) {
        look = (CellLook){"()", INK_DIFFERS};
    }
    if (on_lane) {
        look.ink = INK_LANE_MARK;
    }
    return look;
}

static void paint_cell(Area area, const RunPicture *picture, const BoardGrid *grid,
                       const Highlights *lit, int cell) {
    const State *state = picture->state;
    CellLook look = cell_look(picture, lit, cell);
    int middle = min_int(grid->zoom, 1);
    bool is_tile = grid->zoom == TOP_ZOOM && look.signs[0] != ' ' && look.ink != INK_LANE;
    for (int y = 0; is_tile && y < area.height; y++) {
        put_run(area, 1, y, look.ink, " ", grid->digits + 4);
    }
    int x = put(area, grid->zoom, middle, look.ink, "%c%*d%c", look.signs[0], grid->digits,
                game_board(state->game, lit->board - 1)[cell], look.signs[1]);
    if (view_cell_differs(picture->player, lit->board, cell)) {
        put(area, x, middle, INK_DIFFERS, "≠");
    }
}

static Ink board_ink(const Highlights *lit, Ink usual) {
    if (lit->is_at_fault) {
        return INK_FAULT;
    }
    return lit->is_current ? INK_ACCENT : usual;
}

/* The characters of a frame. */
typedef struct {
    const char *across, *down, *top_left, *top_right, *bottom_left, *bottom_right;
} FrameStyle;

static void paint_frame(Area area, const State *state, const Highlights *lit) {
    FrameStyle frame = {"─", "│", "┌", "┐", "└", "┘"};
    if (is_out_of_play(state, lit->board)) {
        frame = (FrameStyle){"╌", "╎", "┌", "┐", "└", "┘"};
    } else if (lit->is_current) {
        frame = (FrameStyle){"━", "┃", "┏", "┓", "┗", "┛"};
    }
    Ink ink = board_ink(lit, INK_FAINT);
    int right = area.width - 1;
    int bottom = area.height - 1;
    put_run(area, 0, 0, ink, frame.across, area.width);
    put_run(area, 0, bottom, ink, frame.across, area.width);
    for (int y = 1; y < bottom; y++) {
        put_run(area, 0, y, ink, frame.down, 1);
        put_run(area, right, y, ink, frame.down, 1);
    }
    put_run(area, 0, 0, ink, frame.top_left, 1);
    put_run(area, right, 0, ink, frame.top_right, 1);
    put_run(area, 0, bottom, ink, frame.bottom_left, 1);
    put_run(area, right, bottom, ink, frame.bottom_right, 1);
}

static void paint_name(Area row, const RunPicture *picture, const BoardGrid *grid,
                       const Highlights *lit) {
    const Game *game = picture->state->game;
    Text name;
    text_set(&name, "Board %d", lit->board);
    if (is_whole(grid, game) && grid->across * grid->down < game->board_count &&
        (int)name.length + number_width(game->board_count) + 6 <= row.width) {
        text_add(&name, " of %d", game->board_count);
    }
    int x = put(row, 0, 0, board_ink(lit, INK_PLAIN), " %s ", name.chars);
    if (!is_whole(grid, game)) {
        put(row, x, 0, INK_FAINT, "rows %d-%d, columns %d-%d ", lit->top, lit->top + grid->rows - 1,
            lit->left, lit->left + grid->columns - 1);
    }
}

static void paint_status(Area row, const RunPicture *picture, const Highlights *lit) {
    const State *state = picture->state;
    const BoardState *board = &state->boards[lit->board - 1];
    Text status = {0};
    Ink ink = INK_WIN;
    if (board->rank > 0) {
        long long score = state->recording->events[board->win_step - 1].value;
        bool has_room = number_width(board->rank) + number_width(score) + 10 <= row.width;
        text_set(&status, "#%d %s%lld", board->rank, has_room ? "score " : "", score);
    } else if (lit->is_at_fault) {
        text_set(&status, "%s", fault_kind_name(picture->fault->kind));
        ink = INK_FAULT;
    } else if (lit->lane != NO_PLACE) {
        narrate_lane(state->game->side, lit->lane, &status);
        text_add(&status, "?");
        ink = INK_ACCENT;
    }
    if (status.length > 0) {
        const char *padding = (int)status.length + 2 <= row.width ? " " : "";
        put(row, 0, 0, ink, "%s%s%s", padding, status.chars, padding);
    }
}

static void paint_board(Area area, const RunPicture *picture, const BoardGrid *grid, int board) {
    Highlights lit = find_highlights(picture, grid, board);
    paint_frame(area, picture->state, &lit);
    cut_left(&area, 1);
    cut_right(&area, 1);
    paint_name(cut_top(&area, 1), picture, grid, &lit);
    paint_status(cut_bottom(&area, 1), picture, &lit);
    cut_left(&area, (area.width - grid->columns * grid->cell_width) / 2);
    for (int row = lit.top; row < lit.top + grid->rows; row++) {
        Area cells = cut_top(&area, grid->zoom + 1);
        for (int column = lit.left; column < lit.left + grid->columns; column++) {
            paint_cell(cut_left(&cells, grid->cell_width), picture, grid, &lit,
                       row * picture->state->game->side + column);
        }
    }
}

void paint_boards(Area area, const RunPicture *picture) {
    BoardGrid grid = choose_grid(area, picture);
    int count = picture->state->game->board_count;
    int page = grid.across * grid.down;
    int first = clamp_int((picture->focus - 1) / page * page, 0, count - page);
    if (picture->centred) {
        first = window_start(picture->focus - 1, page, count);
    }
    Area row = area;
    for (int k = 0; k < page && first + k < count; k++) {
        if (k % grid.across == 0) {
            row = cut_top(&area, grid.height);
        }
        paint_board(cut_left(&row, grid.width), picture, &grid, first + k + 1);
        cut_left(&row, 1);
    }
}
