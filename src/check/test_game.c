#include "check/test_game.h"

#include <string.h>

#include "game/format.h"

Game deal_game(const Deal *deal) {
    return game_of(DEAL_SIDE, deal->draws, deal->draw_count, (const int *)deal->boards,
                   deal->board_count);
}

void deal_spell(const Deal *deal, Spelling spelling, DealText *text) {
    DealText usual;
    char *end = format_draws(usual.chars, deal->draws, deal->draw_count);
    for (int b = 0; b < deal->board_count; b++) {
        end = format_board(end, deal->boards[b], DEAL_SIDE, format_width(DEAL_DRAWS));
    }
    if (spelling == SPELT_WITHOUT_END) {
        end--;
    } else if (spelling == SPELT_WITH_BLANK_END) {
        *end++ = '\n';
    }
    char *out = text->chars;
    for (const char *in = usual.chars; in < end; in++) {
        if (*in == '\n' && spelling == SPELT_WITH_CRLF) {
            *out++ = '\r';
        }
        *out++ = *in;
    }
    *out = '\0';
}

/* A deal draws no number twice, and none above 99, so its timetable needs no allocation. */
static Timetable timetable_of(const Deal *deal, int turns[DEAL_DRAWS]) {
    memset(turns, 0, DEAL_DRAWS * sizeof *turns);
    for (int i = 0; i < deal->draw_count; i++) {
        turns[deal->draws[i]] = i + 1;
    }
    return (Timetable){deal->draws, turns, DEAL_DRAWS};
}

Winner deal_winner(const Deal *deal, int index) {
    int turns[DEAL_DRAWS];
    Timetable table = timetable_of(deal, turns);
    return rules_winner(&table, deal->boards[index], DEAL_SIDE, index + 1);
}

int deal_winning_lane(const Deal *deal, Winner winner) {
    int turns[DEAL_DRAWS];
    Timetable table = timetable_of(deal, turns);
    int lane = 0;
    while (rules_lane_turn(&table, deal->boards[winner.board - 1], DEAL_SIDE, lane) !=
           winner.turn) {
        lane++;
    }
    return lane;
}

long long deal_unmarked_sum(const Deal *deal, Winner winner) {
    int turns[DEAL_DRAWS];
    Timetable table = timetable_of(deal, turns);
    return rules_unmarked_sum(&table, deal->boards[winner.board - 1], DEAL_SIDE, winner.turn);
}

bool deal_judge(const Deal *deal, Winner winners[PART_COUNT]) {
    int wins_on_turn[DEAL_DRAWS + 1] = {0}; /* Turn 0 counts the boards that never win. */
    Winner first = {0};
    Winner last = {0};
    for (int b = 0; b < deal->board_count; b++) {
        Winner winner = deal_winner(deal, b);
        wins_on_turn[winner.turn]++;
        first = winner.board && (!first.board || winner.turn < first.turn) ? winner : first;
        last = winner.turn >= last.turn ? winner : last;
    }
    winners[PART_1] = first;
    winners[PART_2] = last;
    return wins_on_turn[0] == 0 && wins_on_turn[first.turn] == 1 && wins_on_turn[last.turn] == 1 &&
           first.score >= LEAST_ANSWER && last.score >= LEAST_ANSWER;
}
