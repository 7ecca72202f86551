#include "check/games/test_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "game/format.h"

long long winner_answer(Winner winner) {
    if (winner.board) {
        return winner.score;
    }
    return NO_ANSWER;
}

RightAnswers right_answers(const Game *game) {
    int count;
    Winner *ranking = rules_ranking(game, &count);
    RightAnswers right = {.all_win = count == game->board_count};
    if (count > 0) {
        right.winner[PART_FIRST] = ranking[0];
        right.winner[PART_LAST] = ranking[count - 1];
        right.is_untied[PART_FIRST] = count == 1 || ranking[0].turn < ranking[1].turn;
        right.is_untied[PART_LAST] =
            count == 1 || ranking[count - 2].turn < ranking[count - 1].turn;
        right.is_large[PART_FIRST] = ranking[0].score >= LEAST_ANSWER;
        right.is_large[PART_LAST] = ranking[count - 1].score >= LEAST_ANSWER;
    }
    free(ranking);
    return right;
}

bool right_answers_are_fair(const RightAnswers *right) {
    return right->all_win && right->is_untied[PART_FIRST] && right->is_untied[PART_LAST] &&
           right->is_large[PART_FIRST] && right->is_large[PART_LAST];
}

bool right_answers_keep_promises(const RightAnswers *before, const RightAnswers *after) {
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (before->is_untied[part] && !after->is_untied[part]) {
            return false;
        }
        if (before->is_large[part] && !after->is_large[part]) {
            return false;
        }
        if (before->winner[part].score != 0 && after->winner[part].score == 0) {
            return false;
        }
    }
    return after->winner[PART_FIRST].board != 0 && (after->all_win || !before->all_win);
}

int test_game_winning_lane(const Game *game, Winner winner) {
    Timetable table;
    timetable_init(&table, game->draws, game->draw_count);
    const int *cells = game_board(game, winner.board - 1);
    int lane = 0;
    while (rules_lane_turn(&table, cells, game->side, lane) != winner.turn) {
        lane++;
    }
    timetable_free(&table);
    return lane;
}

bool numbers_hold(const int *numbers, size_t count, int number) {
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] == number) {
            return true;
        }
    }
    return false;
}

static int *copy_numbers(const int *numbers, size_t count) {
    int *copy = allocate(count + 1, sizeof *copy);
    memcpy(copy, numbers, count * sizeof *copy);
    return copy;
}

Game test_game_copy(const Game *game) {
    Game copy = *game;
    copy.draws = copy_numbers(game->draws, (size_t)game->draw_count);
    copy.cells = copy_numbers(game->cells, (size_t)game->board_count * (size_t)game_area(game));
    return copy;
}

char *test_game_text(const Game *game, Spelling spelling) {
    char *usual = format_game(game);
    char *text = allocate(2 * strlen(usual) + 2, 1);
    char *end = text;
    for (const char *c = usual; *c; c++) {
        if (*c == '\n' && spelling == SPELT_WITH_CRLF) {
            *end++ = '\r';
        }
        *end++ = *c;
    }
    if (spelling == SPELT_WITHOUT_END) {
        end[-1] = '\0';
    } else if (spelling == SPELT_WITH_BLANK_END) {
        *end = '\n';
    }
    free(usual);
    return text;
}

Spelling spelling_of(const char *text) {
    size_t length = strlen(text);
    if (strstr(text, "\r\n")) {
        return SPELT_WITH_CRLF;
    }
    if (length < 2 || text[length - 1] != '\n') {
        return SPELT_WITHOUT_END;
    }
    if (text[length - 2] == '\n') {
        return SPELT_WITH_BLANK_END;
    }
    return SPELT_AS_USUAL;
}
