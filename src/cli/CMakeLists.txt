# What bingo and the one-solver programs share.
add_layer(cli POSIX command.c load.c output.c progress.c suggest.c)
target_link_libraries(bingo_cli PUBLIC bingo_trace)

add_executable(bingo main.c generate.c solvers.c)
target_compile_definitions(bingo PRIVATE BINGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(bingo PRIVATE bingo_cli bingo_solvers)
install(TARGETS bingo)

# solve
target_sources(bingo PRIVATE solution.c solution_print.c solve.c)

# trace and query

# replay and explain

# replay on a terminal

# replay as a page

# learn

# check and diagnose

# A program for each solver
