/* The boards. They grow when all of them fit, and come in pages when they do not. Of a board that
 * is too large by itself, the part where the step acts is shown. */
#include <string.h>

#include "game/rules.h"
#include "replay/narrate.h"
#include "ui/terminal/panels.h"

enum {
    TOP_ZOOM = 2,
    MIN_INSIDE = 14, /* Room for a rank and a score. */
    PART_WIDTH = 48  /* Room for saying which part of a large board is shown. */
};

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
    int frame_rows = 2;
    if (zoom == 1) {
        frame_rows++; /* A blank row stands above each row of cells, and so below the last. */
    }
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
        grid.across = 1;
        grid.width = max_int(grid.width, min_int(area.width, PART_WIDTH));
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

int cell_to_show(const Player *player, int board) {
    const State *state = lead_state(player);
    const Fault *fault = view_fault(player, player_lead(player));
    if (fault && fault->cell != NO_PLACE) {
        return fault->cell;
    }
    if (board == state->board && state_cell(state) != NO_PLACE) {
        return state_cell(state);
    }
    if (board == state->board && state_lane(state) != NO_PLACE) {
        return lane_cell(state->game->side, state_lane(state), 0);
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
    Highlights highlights = {.board = board,
                             .cell = NO_PLACE,
                             .lane = NO_PLACE,
                             .fault_cell = NO_PLACE,
                             .top = window_start(picture->focus_cell / side, grid->rows, side),
                             .left = window_start(picture->focus_cell % side, grid->columns, side)};
    if (board == state->board && view_shows_step(picture->player, picture->run)) {
        highlights.is_current = true;
        highlights.cell = state_cell(state);
        highlights.lane = state_lane(state);
    }
    if (picture->fault && picture->fault->board == board) {
        highlights.is_at_fault = true;
        highlights.fault_cell = picture->fault->cell;
    }
    return highlights;
}

static bool is_out_of_play(const State *state, int board) {
    return state->boards[board - 1].removed_step || state->boards[board - 1].flagged;
}

/* How a cell looks: the signs on either side of its number, and its ink. */
typedef struct {
    const char *signs;
    Ink ink;
} CellLook;

static CellLook cell_look(const RunPicture *picture, const Highlights *highlights, int cell) {
    const State *state = picture->state;
    Mark mark = state_marks(state, highlights->board)[cell];
    bool on_lane =
        highlights->lane != NO_PLACE && lane_holds(state->game->side, highlights->lane, cell);
    if (cell == highlights->fault_cell) {
        return (CellLook){"!!", INK_ALARM};
    }
    if (view_mark_is_lost(picture->player, picture->run, highlights->board, cell)) {
        return (CellLook){"!!", INK_FAULT};
    }
    if (mark == UNMARKED && on_lane) {
        return (CellLook){"::", INK_LANE};
    }
    if (mark == UNMARKED && is_out_of_play(state, highlights->board)) {
        return (CellLook){"  ", INK_FAINT};
    }
    if (mark == UNMARKED) {
        return (CellLook){"  ", INK_PLAIN};
    }
    CellLook look = {"[]", INK_MARKED};
    if (cell == highlights->cell) {
        look = (CellLook){"><", INK_NOW};
    } else if (mark == MARKED_BEFORE) {
        look = (CellLook){"()", INK_DIFFERS};
    }
    if (on_lane) {
        look.ink = INK_LANE_MARK;
    }
    return look;
}

static void paint_cell(Area area, const RunPicture *picture, const BoardGrid *grid,
                       const Highlights *highlights, int cell) {
    const State *state = picture->state;
    CellLook look = cell_look(picture, highlights, cell);
    int middle = min_int(grid->zoom, 1);
    bool is_tile = grid->zoom == TOP_ZOOM && look.signs[0] != ' ' && look.ink != INK_LANE;
    if (is_tile) {
        for (int y = 0; y < area.height; y++) {
            put_run(area, 1, y, look.ink, " ", grid->digits + 4);
        }
    }
    int x = put(area, grid->zoom, middle, look.ink, "%c%*d%c", look.signs[0], grid->digits,
                game_board(state->game, highlights->board - 1)[cell], look.signs[1]);
    if (view_cell_differs(picture->player, highlights->board, cell)) {
        put(area, x, middle, INK_DIFFERS, "≠");
    }
}

static Ink board_ink(const Highlights *highlights, Ink usual) {
    if (highlights->is_at_fault) {
        return INK_FAULT;
    }
    if (highlights->is_current) {
        return INK_ACCENT;
    }
    return usual;
}

/* The characters of a frame. */
typedef struct {
    const char *across, *down, *top_left, *top_right, *bottom_left, *bottom_right;
} FrameStyle;

static void paint_frame(Area area, const State *state, const Highlights *highlights) {
    FrameStyle frame = {"─", "│", "┌", "┐", "└", "┘"};
    if (is_out_of_play(state, highlights->board)) {
        frame = (FrameStyle){"╌", "╎", "┌", "┐", "└", "┘"};
    } else if (highlights->is_current) {
        frame = (FrameStyle){"━", "┃", "┏", "┓", "┗", "┛"};
    }
    Ink ink = board_ink(highlights, INK_FAINT);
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
                       const Highlights *highlights) {
    const Game *game = picture->state->game;
    Text name;
    text_set(&name, "Board %d", highlights->board);
    if (is_whole(grid, game) && grid->across * grid->down < game->board_count &&
        (int)(name.length + strlen("  of  ")) + number_width(game->board_count) <= row.width) {
        text_add(&name, " of %d", game->board_count);
    }
    int x = put(row, 0, 0, board_ink(highlights, INK_PLAIN), " %s ", name.chars);
    if (!is_whole(grid, game)) {
        put(row, x, 0, INK_FAINT, "rows %d-%d, columns %d-%d ", highlights->top,
            highlights->top + grid->rows - 1, highlights->left,
            highlights->left + grid->columns - 1);
    }
}

static bool fits_with_spaces(Area row, const Text *text) {
    return (int)text->length + 2 <= row.width;
}

static void paint_status(Area row, const RunPicture *picture, const Highlights *highlights) {
    const State *state = picture->state;
    const BoardState *board = &state->boards[highlights->board - 1];
    Text status = {0};
    Ink ink = INK_WIN;
    if (board->rank > 0) {
        long long score = state->recording->events[board->win_step - 1].value;
        text_set(&status, "#%d score %lld", board->rank, score);
        if (!fits_with_spaces(row, &status)) {
            text_set(&status, "#%d %lld", board->rank, score);
        }
    } else if (highlights->is_at_fault) {
        text_set(&status, "%s", fault_kind_name(picture->fault->kind));
        ink = INK_FAULT;
    } else if (highlights->lane != NO_PLACE) {
        narrate_lane(state->game->side, highlights->lane, &status);
        text_add(&status, "?");
        ink = INK_ACCENT;
    }
    if (status.length > 0 && fits_with_spaces(row, &status)) {
        put(row, 0, 0, ink, " %s ", status.chars);
    } else {
        put(row, 0, 0, ink, "%s", status.chars);
    }
}

static void paint_board(Area area, const RunPicture *picture, const BoardGrid *grid, int board) {
    Highlights highlights = find_highlights(picture, grid, board);
    paint_frame(area, picture->state, &highlights);
    cut_left(&area, 1);
    cut_right(&area, 1);
    paint_name(cut_top(&area, 1), picture, grid, &highlights);
    paint_status(cut_bottom(&area, 1), picture, &highlights);
    cut_left(&area, (area.width - grid->columns * grid->cell_width) / 2);
    for (int row = highlights.top; row < highlights.top + grid->rows; row++) {
        Area cells = cut_top(&area, grid->zoom + 1);
        for (int column = highlights.left; column < highlights.left + grid->columns; column++) {
            paint_cell(cut_left(&cells, grid->cell_width), picture, grid, &highlights,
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
