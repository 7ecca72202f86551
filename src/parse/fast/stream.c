#include "parse/fast/stream.h"

#include "parse/fast/any_width.h"
#include "parse/fast/fixed_width.h"

/* After a board that no tuned reader takes, the plain parser reads this many before they are
 * tried again. A file in another spelling then pays next to nothing for the tries. */
enum { BOARDS_BETWEEN_TRIES = 64 };

/* A game being read. */
typedef struct {
    Parser parser;
    Reader reader;
    Ticks ticks;
    Standings *standings; /* Where the boards go, or NULL to pass them by. */
    int stop;             /* The tuned readers go no further than this board. */
    int next_try;         /* They are not tried again before this board. */
} Stream;

Reader reader_fastest(void) {
#ifdef HAS_AVX2_READER
    if (__builtin_cpu_supports("avx2")) {
        return READER_AVX2;
    }
#endif
    return READER_SWAR;
}

const char *reader_name(Reader reader) {
    static const char *const names[] = {"plain", "swar", "avx2"};
    return names[reader];
}

/* Reads up to a block of boards from `size` bytes. Returns how many were fixed-width. */
static int read_block(const Stream *stream, const uint8_t *bytes, size_t size, BoardBytes layout,
                      uint8_t wins[BLOCK_BOARDS]) {
    bool whole = size > BLOCK_BOARDS * layout.board;
#ifdef HAS_AVX2_READER
    if (whole && stream->reader == READER_AVX2 &&
        fixed_width_read_avx2(bytes, layout, &stream->ticks, wins)) {
        return BLOCK_BOARDS;
    }
#endif
    int count = whole ? BLOCK_BOARDS : (int)(size / layout.board);
    return fixed_width_read_swar(bytes, layout, &stream->ticks, count, wins);
}

/* Whether every board of a whole block wins, after the first so far and before the last. */
static bool is_between_first_and_last(const Stream *stream, const uint8_t wins[BLOCK_BOARDS]) {
    uint8_t earliest = NO_TICK;
    uint8_t latest = 0;
    for (int b = 0; b < BLOCK_BOARDS; b++) { /* Compilers turn this into vector code. */
        earliest = wins[b] < earliest ? wins[b] : earliest;
        latest = wins[b] > latest ? wins[b] : latest;
    }
    return stream->ticks.turn[earliest] > stream->standings->first.winner.turn &&
           stream->ticks.turn[latest] < stream->standings->last.winner.turn;
}

/* Adds a block to the standings. Few boards are first or last so far, and only they are scored. */
static void add_block(Stream *stream, const uint8_t *bytes, BoardBytes layout, const uint8_t *wins,
                      int count) {
    Standings *standings = stream->standings;
    if (count == BLOCK_BOARDS && !standings->keeps_order &&
        is_between_first_and_last(stream, wins)) {
        standings->board_count += count;
        return;
    }
    for (int b = 0; b < count; b++) {
        int turn = stream->ticks.turn[wins[b]];
        if (standings_can_pass(standings, turn)) {
            standings_pass(standings, turn);
        } else {
            int cells[FIXED_SIDE * FIXED_SIDE];
            fixed_width_cells(bytes + b * layout.board, layout, cells);
            standings_add(standings, cells, turn);
        }
    }
}

/* Takes the fixed-width boards at the front of the parser's buffer. Returns whether there were any.
 */
static bool take_fixed_width(Stream *stream) {
    Parser *parser = &stream->parser;
    Input *input = &parser->lines.input;
    size_t size = input_fill(input, BLOCK_BOARDS * board_bytes('\r').board + 1);
    if (size == 0) {
        return false;
    }
    const uint8_t *bytes = (const uint8_t *)input->buffer + input->next;
    BoardBytes layout = board_bytes(bytes[0]);
    size_t allowed = (size_t)(stream->stop - parser->board_count);
    if (size / layout.board > allowed) {
        size = allowed * layout.board;
    }
    int taken = 0;
    int count;
    do { /* Less than a block at the end of the buffer waits for the next read. */
        uint8_t wins[BLOCK_BOARDS];
        count = read_block(stream, bytes, size, layout, wins);
        if (stream->standings) {
            add_block(stream, bytes, layout, wins, count);
        }
        bytes += count * layout.board;
        size -= count * layout.board;
        taken += count;
    } while (count == BLOCK_BOARDS && size > BLOCK_BOARDS * layout.board);
    if (taken > 0) {
        parser_pass_boards(parser, taken, taken * (1 + FIXED_SIDE),
                           taken * layout.board - layout.row);
    }
    return taken > 0;
}

#ifdef HAS_AVX2_READER
/* Takes the boards of any width at the front of the parser's buffer. */
static void take_any_width(Stream *stream) {
    Parser *parser = &stream->parser;
    Standings *standings = stream->standings;
    const Input *input = &parser->lines.input;
    const char *start = input->buffer + input->next;
    AnyWidthCursor cursor = {.next = start, .end = input->buffer + input->end};
    int cells[MAX_AREA];
    int taken = 0;
    while (parser->board_count + taken < stream->stop &&
           any_width_read(&cursor, parser->side, cells)) {
        if (standings) {
            standings_add(standings, cells,
                          rules_winning_turn(&standings->table, cells, parser->side));
        }
        taken++;
    }
    if (taken > 0) {
        parser_pass_boards(parser, taken, cursor.line_count, (size_t)(cursor.last_row - start));
    }
}
#endif

/* Lets the tuned readers take what they can after a board of the plain parser's. */
static void try_tuned_readers(Stream *stream) {
    const Parser *parser = &stream->parser;
    int before = parser->board_count;
    if (stream->reader == READER_PLAIN || before == 0 || before < stream->next_try) {
        return;
    }
    while (parser->side == FIXED_SIDE && take_fixed_width(stream)) {
        /* Each round takes what one read has brought. */
    }
#ifdef HAS_AVX2_READER
    if (stream->reader == READER_AVX2) {
        take_any_width(stream);
    }
#endif
    if (parser->board_count - before < BLOCK_BOARDS) {
        stream->next_try = parser->board_count + BOARDS_BETWEEN_TRIES;
    }
}

bool stream_solve(Standings *standings, Source source, const Source *draws, Reader reader,
                  bool keeps_order, ParseError *error) {
    *standings = (Standings){0};
    Stream stream = {.reader = reader, .standings = standings, .stop = INT_MAX};
    Parser *parser = &stream.parser;
    int cells[MAX_AREA];
    ParseStep step = PARSE_REFUSED;
    if (parser_init(parser, source, draws, error)) {
        step = parser_next(parser, cells);
    }
    if (step == PARSE_BOARD) {
        int draw_count = (int)parser->draws.count;
        ticks_init(&stream.ticks, parser->draws.items, draw_count);
        standings_init(standings, parser->draws.items, draw_count, parser->side, keeps_order);
    }
    while (step == PARSE_BOARD) {
        standings_add(standings, cells, rules_winning_turn(&standings->table, cells, parser->side));
        try_tuned_readers(&stream);
        step = parser_next(parser, cells);
    }
    parser_free(parser);
    return step == PARSE_END;
}

bool stream_fetch(const Standings *standings, Source source, bool draws_apart, Placing *place) {
    Winner wanted = place->winner;
    Stream stream = {.reader = reader_fastest(), .stop = wanted.board - 1};
    Parser *parser = &stream.parser;
    Bytes any_draws = {"0", 1};
    Source draws = source_of_bytes("draws", &any_draws);
    ParseError error;
    bool is_same = parser_init(parser, source, draws_apart ? &draws : NULL, &error);
    while (is_same && parser->board_count < wanted.board) {
        try_tuned_readers(&stream);
        ParseStep step = parser_next(parser, place->cells);
        is_same = step == PARSE_BOARD && parser->side == standings->side;
    }
    parser_free(parser);
    if (!is_same) {
        return false;
    }
    Winner found = rules_winner(&standings->table, place->cells, standings->side, wanted.board);
    return found.turn == wanted.turn && found.score == wanted.score;
}
