#include "cli/load_pitfall.h"

#include "cli/load.h"
#include "exercises/pitfall_game.h"

const Solver *load_pitfall(const char *name) {
    const Solver *solver = load_solver(name);
    if (!solver || solver->author.is_pitfall) {
        return solver;
    }
    Text names = {0};
    for (int k = 0; SOLVERS[k]; k++) {
        if (!SOLVERS[k]->author.is_pitfall) {
            continue;
        }
        if (names.length > 0) {
            text_add(&names, ", ");
        }
        text_add(&names, "%s", SOLVERS[k]->author.solver);
    }
    complain("%s is right on every game; the pitfalls are %s", name, names.chars);
    return NULL;
}

bool load_pitfall_game(const Solver *pitfall, long long seed, Game *game) {
    if (!pitfall_game(pitfall, (uint64_t)seed, game)) {
        complain("found no game small enough for paper on which %s goes wrong",
                 pitfall->author.solver);
        return false;
    }
    return true;
}
