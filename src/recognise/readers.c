/* The numbers of the file have positions: the draws from 0, and the cells after them.
 *
 * A *main* reader produces long runs of them in order, such as the one `scanf` of a loop. It keeps
 * its own place, and finds it again from two values in a row after a number is dropped or the file
 * is read anew. With the draws 7, 4, 9, a parser that builds 49 digit by digit is not put off by
 * the 4 on the way, since that is a prefix of the number it expects.
 *
 * A *minor* reader produces some of the numbers, such as the third of each row. It has no place of
 * its own. Its value counts only if it is the very number that is to be read next. */
#include "recognise/readers.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"

enum {
    NOWHERE = -1,     /* No position. */
    SHORTEST_RUN = 3, /* The fewest numbers in order that make a main reader. */
    PATIENCE = 64     /* An instruction with this many more misses than hits is given up. */
};

typedef enum { ROLE_NONE, ROLE_MINOR, ROLE_MAIN } ReaderRole;

struct ReaderSite {
    ReaderRole role;
    int next;  /* The position that it expects, or NOWHERE. */
    int guess; /* Where its last value may have been, if that was not the expected one. */
    uint64_t last_value;

    int count;      /* How many values it produced, */
    int hits;       /* how many were the next number, */
    int draw_hits;  /* and surely a draw, */
    int cell_hits;  /* or surely a cell, */
    int misses;     /* and how many were not, nor a repeat or a prefix. */
    int loose_next; /* Its place if it may leave numbers out, */
    int loose_hits; /* and how many values fitted in that way. */
    int extensions; /* How many were the one before with a digit added. */
    bool builds_digits;
    bool varies;
    bool always_copies;
    bool always_counts;
};

static int number_count(const Game *game) {
    return game->draw_count + game->board_count * game_area(game);
}

static int number_at(const Game *game, int position) {
    if (position < game->draw_count) {
        return game->draws[position];
    }
    return game->cells[position - game->draw_count];
}

static bool is_at(const Game *game, int position, uint64_t value) {
    if (position < 0 || position >= number_count(game)) {
        return false;
    }
    return value == (uint64_t)number_at(game, position);
}

static bool is_prefix_at(const Game *game, int position, uint64_t value) {
    if (position < 0 || position >= number_count(game)) {
        return false;
    }
    int number = number_at(game, position);
    while (number > 0) {
        number /= 10;
        if (value == (uint64_t)number) {
            return true;
        }
    }
    return false;
}

/* The first position of a value within two boards' length from `from`, or NOWHERE. */
static int find_near(const Game *game, int from, uint64_t value) {
    int end = min_int(from + 2 * game_area(game) + 1, number_count(game));
    for (int position = max_int(from, 0); position < end; position++) {
        if (is_at(game, position, value)) {
            return position;
        }
    }
    return NOWHERE;
}

/* The position of `value` where it follows `before`: at the start of the draws or of the cells, or
 * a little way on from `from`. */
static int find_pair(const Game *game, int from, uint64_t before, uint64_t value) {
    int starts[] = {0, game->draw_count};
    for (int k = 0; k < 2; k++) {
        if (is_at(game, starts[k], before) && is_at(game, starts[k] + 1, value)) {
            return starts[k] + 1;
        }
    }
    for (int at = find_near(game, from, before); at != NOWHERE && at <= from + 2 * game_area(game);
         at = find_near(game, at + 1, before)) {
        if (is_at(game, at + 1, value)) {
            return at + 1;
        }
    }
    return NOWHERE;
}

/* Where a value that was not expected may be. */
static int guess_position(const Game *game, const ReaderSite *site, uint64_t value) {
    int starts[] = {0, game->draw_count};
    if (site->cell_hits > site->draw_hits) {
        starts[0] = game->draw_count;
        starts[1] = 0;
    }
    for (int k = 0; k < 2; k++) {
        if (is_at(game, starts[k], value)) {
            return starts[k];
        }
    }
    return find_near(game, site->next == NOWHERE ? starts[0] : site->next, value);
}

/* The position of a value that carries on from an instruction's earlier ones, or NOWHERE. */
static int carry_on(const Game *game, const ReaderSite *site, uint64_t value) {
    if (is_at(game, site->next, value)) {
        return site->next;
    }
    if (site->guess != NOWHERE && is_at(game, site->guess + 1, value)) {
        return site->guess + 1;
    }
    if (site->count == 0) {
        return NOWHERE;
    }
    int found = find_pair(game, max_int(site->next, 0), site->last_value, value);
    if (found == NOWHERE && site->next == NOWHERE) {
        found = find_pair(game, game->draw_count, site->last_value, value);
    }
    return found;
}

/* One `scanf` may store numbers and the commas between them, so each width of store counts as an
 * instruction of its own. */
static ReaderSite *site_of(Readers *readers, const Activity *activity) {
    uint64_t site = activity->site;
    if (activity->kind == ACTIVITY_STORE) {
        site |= (uint64_t)activity->size << 32;
    }
    int index = id_map_get(&readers->site_numbers, site);
    if (index < 0) {
        index = readers->site_count;
        readers->site_count++;
        readers->sites = array_reserve(readers->sites, &readers->site_capacity,
                                       (size_t)readers->site_count, sizeof(ReaderSite));
        readers->sites[index] = (ReaderSite){
            .next = NOWHERE, .guess = NOWHERE, .always_copies = true, .always_counts = true};
        id_map_put(&readers->site_numbers, site, index);
    }
    return &readers->sites[index];
}

void readers_init(Readers *readers, const Game *game) {
    *readers = (Readers){.game = game, .next_cell = game->draw_count};
}

/* Whether a value is only the first digits of the number that an instruction is expected to give.
 */
static bool is_on_the_way(const Game *game, const ReaderSite *site, uint64_t value) {
    int expected = site->next;
    if (site->guess != NOWHERE) {
        expected = site->guess + 1;
    }
    if (is_at(game, site->next, value) || is_at(game, expected, value)) {
        return false;
    }
    return is_prefix_at(game, site->next, value) || is_prefix_at(game, expected, value);
}

static void score_in_order(Readers *readers, ReaderSite *site, uint64_t value) {
    const Game *game = readers->game;
    if (is_on_the_way(game, site, value)) {
        return;
    }
    int position = carry_on(game, site, value);
    if (position != NOWHERE) {
        site->next = position + 1;
        site->guess = NOWHERE;
        /* In a game made by hand, the first board may well start as the draws do. */
        bool is_a_draw = position < game->draw_count;
        bool may_be_either = is_a_draw && is_at(game, game->draw_count + position, value);
        site->hits++;
        site->draw_hits += is_a_draw && !may_be_either;
        site->cell_hits += !is_a_draw;
        if (!is_a_draw) {
            readers->next_cell = position + 1;
        }
        return;
    }
    if (!is_at(game, site->next - 1, value)) {
        site->misses++;
        site->guess = guess_position(game, site, value);
    }
}

static void score_loosely(const Readers *readers, ReaderSite *site, uint64_t value) {
    const Game *game = readers->game;
    int position = find_near(game, site->loose_next, value);
    /* One that reads only the first cell of each board keeps up by the place of the others. */
    if (is_at(game, readers->next_cell, value)) {
        position = readers->next_cell;
    }
    if (position == NOWHERE && site->loose_next < game->draw_count) {
        position = find_near(game, game->draw_count, value);
    }
    bool may_start_over = site->loose_next + game_area(game) >= number_count(game);
    if (position == NOWHERE && may_start_over) {
        position = find_near(game, game->draw_count, value);
    }
    if (position != NOWHERE) {
        site->loose_next = position + 1;
        site->loose_hits++;
    }
}

void readers_survey(Readers *readers, const Activity *activity, uint64_t value,
                    ValueOrigin origin) {
    ReaderSite *site = site_of(readers, activity);
    site->always_copies &= origin == VALUE_COPIED;
    site->always_counts &= origin == VALUE_COUNTED;
    site->varies |= site->count > 0 && value != site->last_value;
    int hits = site->hits;
    bool is_given_up = site->count > PATIENCE + 4 * hits && site->misses + PATIENCE / 2 > hits;
    if (is_given_up && (site->always_counts || !site->varies || site->count > 64 * PATIENCE)) {
        return;
    }
    if (value <= MAX_NUMBER) {
        score_in_order(readers, site, value);
        score_loosely(readers, site, value);
    } else {
        site->misses++;
    }
    site->extensions += value >= 10 && value / 10 == site->last_value;
    site->last_value = value;
    site->count++;
}

static ReaderRole role_of(const ReaderSite *site) {
    if (site->count > 2 && (site->always_counts || !site->varies)) {
        return ROLE_NONE;
    }
    if (site->hits >= SHORTEST_RUN && site->hits >= site->misses) {
        if (site->always_copies && site->draw_hits + site->cell_hits == 0) {
            return ROLE_NONE;
        }
        return ROLE_MAIN;
    }
    if (site->count <= 2 || 5 * site->loose_hits >= 4 * site->count) {
        return ROLE_MINOR;
    }
    return ROLE_NONE;
}

void readers_decide(Readers *readers) {
    for (int k = 0; k < readers->site_count; k++) {
        ReaderSite *site = &readers->sites[k];
        site->role = role_of(site);
        site->builds_digits = 4 * site->extensions > site->count;
    }
}

void readers_rewind(Readers *readers) {
    readers->next_draw = 0;
    readers->next_cell = readers->game->draw_count;
    for (int k = 0; k < readers->site_count; k++) {
        readers->sites[k].next = NOWHERE;
        readers->sites[k].guess = NOWHERE;
        readers->sites[k].count = 0;
    }
}

/* The position of a value that is the next number for any reader to read, or NOWHERE. */
static int next_in_file(const Readers *readers, const ReaderSite *site, uint64_t value) {
    const Game *game = readers->game;
    bool reads_draws = site->role == ROLE_MINOR || site->draw_hits > 0 || site->cell_hits == 0;
    /* A stray value that equals the first number may have moved the file on already. */
    if (site->role == ROLE_MAIN && site->next == NOWHERE) {
        int start = reads_draws ? 0 : game->draw_count;
        if (is_at(game, start, value)) {
            return start;
        }
    }
    bool reads_cells = site->role == ROLE_MINOR || site->cell_hits > 0;
    bool draws_are_over = readers->next_draw == game->draw_count;
    if (reads_draws && !draws_are_over && is_at(game, readers->next_draw, value)) {
        return readers->next_draw;
    }
    if (reads_cells && is_at(game, readers->next_cell, value)) {
        return readers->next_cell;
    }
    /* The boards may be read again, for part 2. */
    bool cells_are_over = readers->next_cell == number_count(game);
    if (reads_cells && cells_are_over && site->varies && is_at(game, game->draw_count, value)) {
        return game->draw_count;
    }
    return NOWHERE;
}

/* The position of a main reader's value. `is_sure` is cleared if that is only a guess. */
static int follow_main_reader(const Readers *readers, ReaderSite *site, uint64_t value,
                              bool *is_sure) {
    const Game *game = readers->game;
    if (site->builds_digits && is_on_the_way(game, site, value)) {
        return NOWHERE;
    }
    int position = site->next;
    if (!is_at(game, position, value)) {
        position = next_in_file(readers, site, value);
    }
    if (position == NOWHERE) {
        position = carry_on(game, site, value);
    }
    site->last_value = value;
    site->count++;
    if (position != NOWHERE) {
        site->next = position + 1;
        site->guess = NOWHERE;
        return position;
    }
    *is_sure = false;
    if (is_at(game, site->next - 1, value)) {
        return site->next - 1;
    }
    site->guess = guess_position(game, site, value);
    bool is_at_a_start = site->guess == 0 || site->guess == game->draw_count;
    if (!is_at_a_start && (site->always_copies || is_prefix_at(game, site->next, value))) {
        return NOWHERE;
    }
    return site->guess;
}

Label readers_label(Readers *readers, const Activity *activity, uint64_t value, Label inherited,
                    bool *is_read) {
    *is_read = false;
    if (value > MAX_NUMBER) {
        return inherited;
    }
    ReaderSite *site = site_of(readers, activity);
    bool trusts_itself = site->role == ROLE_MAIN && !site->always_copies;
    if (site->role == ROLE_NONE || (inherited.kind != LABEL_NONE && !trusts_itself)) {
        return inherited;
    }
    bool is_sure = true;
    int position = site->role == ROLE_MAIN ? follow_main_reader(readers, site, value, &is_sure)
                                           : next_in_file(readers, site, value);
    if (position == NOWHERE || (!is_sure && inherited.kind != LABEL_NONE)) {
        return inherited;
    }
    *is_read = true;
    int draw_count = readers->game->draw_count;
    if (position < draw_count) {
        if (is_sure || position == 0) {
            readers->next_draw = position + 1;
        }
        return label_of(LABEL_DRAW, position);
    }
    if (is_sure) {
        readers->next_cell = position + 1;
    }
    return label_of(LABEL_CELL, position - draw_count);
}

void readers_free(Readers *readers) {
    free(readers->site_numbers.slots);
    free(readers->sites);
}
