/**
 * @file
 * The parser's last stage: lines to a game.
 *
 *     game  = { blank } draws { { blank } board } { blank }
 *     draws = numbers { numbers }    while a line ends in one comma, or the next has one number
 *     board = side lines of side numbers
 *
 * It hands out each board as it reads it, so a caller that keeps none needs constant memory.
 */
#ifndef BINGO_PARSER_H
#define BINGO_PARSER_H

#include "parse/shape_errors.h"

/** A game file being read. Callers may read the first three fields. */
typedef struct {
    Numbers draws;   /**< All the draws. */
    int side;        /**< Set by the first row. */
    int board_count; /**< How many boards have been handed out. */

    LineReader lines; /**< The file, at the line read last. */
    bool line_waits;  /**< That line was read to see where the draws end, and is unused. */
    ShapeClues clues; /**< What helps to say why a board has the wrong shape. */
} Parser;

/** What parser_next() found. */
typedef enum {
    PARSE_BOARD,  /**< Another board. */
    PARSE_END,    /**< The end of a sound game. */
    PARSE_REFUSED /**< A flaw, which the error describes. */
} ParseStep;

/**
 * Starts on a game file and reads the draws. Call parser_free() whatever it returns.
 * @param parser The parser to set up.
 * @param source The game file.
 * @param draws A file that holds the draws, so that `source` holds only boards; or NULL.
 * @param error Receives the refusal, from this call or from parser_next().
 */
bool parser_init(Parser *parser, Source source, const Source *draws, ParseError *error);

/** Reads the next board into `cells`. A game is only known to be sound at ::PARSE_END. */
ParseStep parser_next(Parser *parser, int cells[MAX_AREA]);

/**
 * Moves past boards that the caller has read for itself from the input's buffer.
 * @param parser Just after a board.
 * @param count How many boards follow it there.
 * @param line_count How many lines they take, with the gaps before them.
 * @param last_row How many bytes come before the last of their rows. The parser reads that row
 * again, so that it can quote it in an error.
 */
void parser_pass_boards(Parser *parser, int count, int line_count, size_t last_row);

/** Frees what the parser holds, the draws included. */
void parser_free(Parser *parser);

/** Reads a whole game, for game_free(). If it is refused, `game` is empty and `error` set. */
bool game_parse(Game *game, Source source, const Source *draws, ParseError *error);

#endif
