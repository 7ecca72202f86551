#include "cli/commands/solution.h"
#include "game/format.h"
#include "ui/print/output.h"

/* A board at the end of its winner's turn, marked by the rules. */
typedef struct {
    const Timetable *table;
    const int *cells;
    int side;
    int turn;
    int width; /* Of its longest number. */
} Picture;

static Picture picture_of(const Standings *standings, const Placing *place) {
    Game board = game_of(standings->side, NULL, 0, place->cells, 1);
    return (Picture){&standings->table, place->cells, standings->side, place->winner.turn,
                     format_width(board.number_limit)};
}

static bool is_full(const Picture *picture, int lane) {
    return rules_lane_turn(picture->table, picture->cells, picture->side, lane) <= picture->turn;
}

static void print_row(const Picture *picture, int row) {
    int side = picture->side;
    printf("   ");
    for (int column = 0; column < side; column++) {
        int number = picture->cells[row * side + column];
        bool wins = is_full(picture, row) || is_full(picture, side + column);
        if (timetable_turn(picture->table, number) <= picture->turn) {
            printf(" %s[%*d]%s", style(wins ? GREEN : YELLOW), picture->width, number,
                   style(PLAIN));
        } else {
            printf("  %*d%s", picture->width, number, column + 1 < side ? " " : "");
        }
    }
    if (is_full(picture, row)) {
        printf("  <- row %d", row);
    }
    putchar('\n');
}

static void print_board(const Picture *picture) {
    putchar('\n');
    for (int row = 0; row < picture->side; row++) {
        print_row(picture, row);
    }
    for (int column = 0; column < picture->side; column++) {
        if (is_full(picture, picture->side + column)) {
            printf("%*s^ column %d\n", (column + 1) * (picture->width + 3) + 1, "", column);
        }
    }
    putchar('\n');
}

/* Works the score out from the board. A pitfall may have reported something else. */
static void print_working(const Picture *picture, Winner winner) {
    long long sum = rules_unmarked_sum(picture->table, picture->cells, picture->side, winner.turn);
    int true_turn = rules_winning_turn(picture->table, picture->cells, picture->side);
    printf("  The numbers not in [ ] add up to %lld, and %lld x %d = %lld.\n", sum, sum,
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
        Picture picture = picture_of(&solution->standings, place);
        print_board(&picture);
        print_working(&picture, winner);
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

static void print_table(const Solution *solution) {
    printf("%s%8s %8s %7s %7s %10s%s\n", style(BOLD), "rank", "board", "turn", "number", "score",
           style(PLAIN));
    int turn_before = 0;
    Winner next = solution_winner(solution, 1);
    for (int rank = 1; next.board && !ferror(stdout); rank++) {
        Winner winner = next;
        next = solution_winner(solution, rank + 1);
        bool tied = winner.turn == turn_before || winner.turn == next.turn;
        printf("%8d %8d %7d %7d %10lld%s\n", rank, winner.board, winner.turn, winner.number,
               winner.score, tied ? "  tied" : "");
        turn_before = winner.turn;
    }
}

static void print_words(const Solution *solution) {
    const Standings *standings = &solution->standings;
    Question question = solution->question;
    if (question.all && solution->winner_count > 0) {
        print_table(solution);
        fputs(question.nth ? "\n" : "", stdout);
    }
    if (question.nth) {
        Text title;
        text_set(&title, "Winner %d", question.nth);
        print_placing(solution, title.chars, &solution->nth,
                      standings_winner(standings, question.nth));
    } else if (!question.all) {
        print_placing(solution, "First winner", &solution->first, standings->first.winner);
        fputs(solution->first.winner.board ? "\n" : "", stdout);
        print_placing(solution, "Last winner", &solution->last, standings->last.winner);
    }
}

static void print_json_placing(const char *key, const Placing *place) {
    printf(",\n \"%s\": ", key);
    print_json_winner(place->winner);
    printf(", \"%s_ties\": %d", key, place->ties);
}

static void print_json(const Solution *solution) {
    const Standings *standings = &solution->standings;
    const Solver *solver = solution->question.solver;
    printf("{\"solver\": \"%s\", \"pitfall\": %s, \"halt\": ",
           solver ? solver->author.solver : "closed-form",
           solver && solver->author.is_pitfall ? "true" : "false");
    if (solution->outcome.halt == HALT_NONE) {
        fputs("null", stdout);
    } else {
        printf("{\"reason\": \"%s\", \"line\": %d}", halt_reason(solution->outcome.halt),
               solution->outcome.halt_line);
    }
    printf(",\n \"draws\": %zu, \"boards\": %d, \"side\": %d, \"never_won\": %d",
           standings->draws.count, standings->board_count, standings->side,
           standings->board_count - solution->winner_count);
    print_json_placing("first", &solution->first);
    print_json_placing("last", &solution->last);
    if (solution->question.nth) {
        print_json_placing("nth", &solution->nth);
    }
    if (solution->question.all) {
        fputs(",\n \"winners\": [", stdout);
        for (int rank = 1; rank <= solution->winner_count && !ferror(stdout); rank++) {
            fputs(rank > 1 ? ",\n  " : "\n  ", stdout);
            print_json_winner(solution_winner(solution, rank));
        }
        putchar(']');
    }
    puts("}");
}

void solution_print(const Solution *solution) {
    const Solver *solver = solution->question.solver;
    if (solution->question.json) {
        print_json(solution);
        return;
    }
    if (solver && solver->author.is_pitfall) {
        printf("%sWRONG:%s %s is a pitfall. %s.\n\n", style(RED), style(PLAIN),
               solver->author.solver, solver->idea);
    }
    print_words(solution);
}
