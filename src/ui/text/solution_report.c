#include "ui/text/solution_report.h"

#include "ui/print/board.h"
#include "ui/print/json.h"
#include "ui/print/output.h"

/* The winner of a rank, counted from 1, if all were asked for. It is all zeros for nobody. */
static Winner winner_of_rank(const Solution *solution, int rank) {
    if (rank > solution->winner_count) {
        return (Winner){0};
    }
    if (solution->request.solver) {
        return solution->outcome.winners[rank - 1];
    }
    return standings_winner(&solution->standings, rank);
}

/* Works the score out from the board. A pitfall may have reported something else. */
static void print_working(const Standings *standings, const Placing *place) {
    Winner winner = place->winner;
    const Timetable *table = &standings->table;
    long long sum = rules_unmarked_sum(table, place->cells, standings->side, winner.turn);
    int true_turn = rules_winning_turn(table, place->cells, standings->side);
    print_board_at_turn(table, place->cells, standings->side, winner.turn);
    printf("\n  The numbers not in [ ] add up to %lld, and %lld x %d = %lld.\n", sum, sum,
           winner.number, sum * winner.number);
    if (sum * winner.number != winner.score) {
        printf("  The solver reports %lld: its marks are not these, which follow the rules.\n",
               winner.score);
    }
    if (true_turn > winner.turn) {
        printf("  By the rules, this board has no full row or column yet.\n");
    } else if (true_turn < winner.turn) {
        printf("  By the rules, this board had already won on turn %d.\n", true_turn);
    }
}

/* Prints one answer. `right` is what the rules give for the same place. */
static void print_placing(const Solution *solution, const char *title, const Placing *place,
                          Winner right) {
    Winner winner = place->winner;
    printf("%s%s:%s ", style(BOLD), title, style(PLAIN));
    if (winner.board == 0) {
        puts("none.");
    } else {
        printf("board %d, on turn %d, when %d is drawn. %sScore %lld%s\n", winner.board,
               winner.turn, winner.number, style(BOLD), winner.score, style(PLAIN));
    }
    if (winner.board && !(place == &solution->nth && solution->lacks_nth)) {
        print_working(&solution->standings, place);
    }
    if (place->ties > 0) {
        printf("  It tied with %d other board%s on that turn; ties go by place in the file.\n",
               place->ties, plural(place->ties));
    }
    if (right.board && (winner_compare(&winner, &right) != 0 || winner.score != right.score)) {
        printf("  %sThe right answer%s is board %d, on turn %d, with score %lld.\n", style(RED),
               style(PLAIN), right.board, right.turn, right.score);
    }
}

static void print_ranking(const Solution *solution) {
    printf("%s%8s %8s %7s %7s %10s%s\n", style(BOLD), "rank", "board", "turn", "number", "score",
           style(PLAIN));
    int turn_before = 0;
    Winner next = winner_of_rank(solution, 1);
    for (int rank = 1; next.board && !ferror(stdout); rank++) {
        Winner winner = next;
        next = winner_of_rank(solution, rank + 1);
        bool tied = winner.turn == turn_before || winner.turn == next.turn;
        printf("%8d %8d %7d %7d %10lld%s\n", rank, winner.board, winner.turn, winner.number,
               winner.score, tied ? "  tied" : "");
        turn_before = winner.turn;
    }
}

static void print_words(const Solution *solution) {
    const Standings *standings = &solution->standings;
    SolveRequest request = solution->request;
    if (request.solver && request.solver->author.is_pitfall) {
        printf("%sWRONG:%s %s is a pitfall. %s.\n\n", style(RED), style(PLAIN),
               request.solver->author.solver, request.solver->idea);
    }
    if (request.all && solution->winner_count > 0) {
        print_ranking(solution);
        if (request.nth) {
            putchar('\n');
        }
    }
    if (request.nth) {
        Text title;
        text_set(&title, "Winner %d", request.nth);
        print_placing(solution, title.chars, &solution->nth, solution->right_nth);
    } else if (!request.all) {
        print_placing(solution, "First winner", &solution->first, standings->first.winner);
        if (solution->first.winner.board) {
            putchar('\n');
        }
        print_placing(solution, "Last winner", &solution->last, standings->last.winner);
    }
}

static void set_placing(json_t *object, const char *key, const char *ties_key,
                        const Placing *place) {
    json_object_set_new(object, key, json_winner(place->winner));
    json_object_set_new(object, ties_key, json_integer(place->ties));
}

static json_t *json_halt(const Outcome *outcome) {
    if (outcome->halt == HALT_NONE) {
        return json_null();
    }
    return json_pack("{s:s, s:i}", "reason", halt_reason(outcome->halt), "line",
                     outcome->halt_line);
}

static void print_json(const Solution *solution) {
    const Standings *standings = &solution->standings;
    Author author = {.solver = "closed-form"};
    if (solution->request.solver) {
        author = solution->request.solver->author;
    }
    json_t *object = json_object();
    json_object_set_new(object, "solver", json_text(author.solver));
    json_object_set_new(object, "pitfall", json_boolean(author.is_pitfall));
    json_object_set_new(object, "halt", json_halt(&solution->outcome));
    json_object_set_new(object, "draws", json_integer((json_int_t)standings->draws.count));
    json_object_set_new(object, "boards", json_integer(standings->board_count));
    json_object_set_new(object, "side", json_integer(standings->side));
    json_object_set_new(object, "never_won",
                        json_integer(standings->board_count - solution->winner_count));
    set_placing(object, "first", "first_ties", &solution->first);
    set_placing(object, "last", "last_ties", &solution->last);
    if (solution->request.nth) {
        set_placing(object, "nth", "nth_ties", &solution->nth);
    }
    if (!solution->request.all) {
        print_json_value(object);
        return;
    }
    JsonList winners = json_list_begin(object, "winners");
    for (int rank = 1; rank <= solution->winner_count && !ferror(stdout); rank++) {
        json_list_add(&winners, json_winner(winner_of_rank(solution, rank)));
    }
    json_list_end(&winners);
}

void print_solution(const Solution *solution) {
    if (solution->request.json) {
        print_json(solution);
    } else {
        print_words(solution);
    }
}
