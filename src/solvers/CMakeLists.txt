include(AddSolver.cmake)

# A line for each solver: its name, its idea and, for a pitfall, the version that it spoils.
# The name gives the file: for-loop is for_loop.c, and no-reset is pitfalls/no_reset.c.
add_solver(for-loop "Nested loops mark a working copy, in one pass")
add_solver(index-removal "Winners leave a list, and the index steps back")
add_solver(flag "Tickets with a won flag, in two passes with a reset")
add_solver(bitmask "Marks are bits, and an index replaces the search")
add_solver(closed-form "Works out each board's winning turn without playing")
add_solver(skip-after-remove "Removes a winner and does not step back" SPOILS index-removal)
add_solver(stray-break "Leaves the loop after each removal" SPOILS index-removal)
add_solver(no-reset "Starts pass 2 with the marks of pass 1" SPOILS flag)
add_solver(shallow-copy "Plays on copies that share their marks" SPOILS flag)
add_solver(endless-loop "Waits for a winner who may never come" SPOILS flag)

add_solver_library(bingo_solvers ${SOLVER_NAMES})
