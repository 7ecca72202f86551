#include "parse/fast/stream.h"

#include "parse/fast/fixed_width.h"

/* A game being read. */
typedef struct {
    Parser parser;
    Reader reader;
    Ticks ticks;
    Standings *standings; /* Where the boards go, or NULL to pass them by. */
    int stop;             /* The tuned readers go no further than this board. */
    bool out_of_memory;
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

/* Reads up to a block of boards from `size` bytes. Returns how many were regular. */
static int read_block(const Stream *stream, const uint8_t *bytes, size_t size, Layout layout,
                      uint8_t wins[BLOCK_BOARDS]) {
    bool whole = size > BLOCK_BOARDS * layout.board;
#ifdef HAS_AVX2_READER
    if (whole && stream->reader == READER_AVX2 &&
        regular_read_avx2(bytes, layout, &stream->ticks, wins)) {
        return BLOCK_BOARDS;
    }
#endif
    int count = whole ? BLOCK_BOARDS : (int)(size / layout.board);
    return regular_read_swar(bytes, layout, &stream->ticks, count, wins);
}

/* Whether every board of a whole block wins, after the first so far and before the last. */
static bool is_midfield(const Stream *stream, const uint8_t wins[BLOCK_BOARDS]) {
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
static void add_block(Stream *stream, const uint8_t *bytes, Layout layout, const uint8_t *wins,
                      int count) {
    Standings *standings = stream->standings;
    if (count == BLOCK_BOARDS && !standings->keeps_order && is_midfield(stream, wins)) {
        standings->board_count += count;
        return;
    }
    for (int b = 0; b < count; b++) {
        int turn = stream->ticks.turn[wins[b]];
        if (standings_can_pass(standings, turn)) {
            standings_pass(standings, turn);
        } else {
            int cells[REGULAR_SIDE * REGULAR_SIDE];
            regular_cells(bytes + b * layout.board, layout, cells);
            stream->out_of_memory |= !standings_add(standings, cells, turn);
        }
    }
}

/* Takes the regular boards at the front of the parser's buffer. Returns whether there were any. */
static bool take_buffered(Stream *stream) {
    Parser *parser = &stream->parser;
    Input *input = &parser->cursor.input;
    size_t size = input_fill(input, BLOCK_BOARDS * regular_layout('\r').board + 1);
    if (size == 0) {
        return false;
    }
    const uint8_t *bytes = input->buffer + input->at;
    Layout layout = regular_layout(bytes[0]);
    size_t allowed = (size_t)(stream->stop - parser->board_count);
    size = size / layout.board > allowed ? allowed * layout.board : size;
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
        parser_pass_boards(parser, taken, taken * layout.board - layout.row);
    }
    return taken > 0;
}

/* Takes all the regular boards that follow a board of the plain parser's. */
static void take_regular(Stream *stream) {
    const Parser *parser = &stream->parser;
    bool goes_on = stream->reader != READER_PLAIN && parser->side == REGULAR_SIDE &&
                   parser->cursor.input.encoding == UTF_8;
    while (goes_on && !stream->out_of_memory) {
        goes_on = take_buffered(stream);
    }
}

bool stream_solve(Standings *standings, Source source, const Source *draws, Reader reader,
                  bool keeps_order, ParseError *error) {
    *standings = (Standings){0};
    Stream stream = {.reader = reader, .standings = standings, .stop = INT_MAX};
    Parser *parser = &stream.parser;
    int cells[MAX_AREA];
    bool started = parser_init(parser, source, draws, error);
    ParseStep step = started ? parser_next(parser, cells) : PARSE_REFUSED;
    if (step == PARSE_BOARD) {
        int draw_count = (int)parser->draws.count;
        ticks_init(&stream.ticks, parser->draws.items, draw_count);
        stream.out_of_memory =
            !standings_init(standings, parser->draws.items, draw_count, parser->side, keeps_order);
    }
    while (step == PARSE_BOARD && !stream.out_of_memory) {
        int turn = rules_winning_turn(&standings->table, cells, parser->side);
        stream.out_of_memory = !standings_add(standings, cells, turn);
        take_regular(&stream);
        step = parser_next(parser, cells);
    }
    parser_free(parser);
    if (stream.out_of_memory || (step == PARSE_END && !standings_sort(standings))) {
        return FAIL(&error->message, "out of memory after %d boards", standings->board_count);
    }
    return step == PARSE_END;
}

bool stream_fetch(const Standings *standings, Source source, bool draws_apart, Placing *place) {
    Winner wanted = place->winner;
    Stream stream = {.reader = reader_fastest(), .stop = wanted.board - 1};
    Parser *parser = &stream.parser;
    Bytes any_draws = {"0", 1};
    Source draws = source_of_bytes("draws", &any_draws);
    ParseError error;
    bool read = parser_init(parser, source, draws_apart ? &draws : NULL, &error);
    while (read && parser->board_count < wanted.board) {
        take_regular(&stream);
        read = parser_next(parser, place->cells) == PARSE_BOARD && parser->side == standings->side;
    }
    parser_free(parser);
    if (!read) {
        return false;
    }
    Winner found = rules_winner(&standings->table, place->cells, standings->side, wanted.board);
    return found.turn == wanted.turn && found.score == wanted.score;
}
