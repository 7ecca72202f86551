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
target_sources(bingo_cli PRIVATE record.c)
target_link_libraries(bingo_cli PUBLIC bingo_store)
target_sources(bingo PRIVATE contents.c query.c rows.c table.c trace.c)

# replay and explain
target_sources(bingo PRIVATE explain.c fault.c replay.c runs.c snapshot.c transcript.c)
target_link_libraries(bingo PRIVATE bingo_replay)

# replay on a terminal
target_link_libraries(bingo PRIVATE bingo_terminal)

# replay as a page
target_sources(bingo PRIVATE html.c)
target_link_libraries(bingo PRIVATE bingo_coach bingo_web)

# learn
target_sources(bingo PRIVATE learn.c lesson.c lesson_check.c lesson_watch.c source.c)
target_link_libraries(bingo PRIVATE bingo_coach)

# check and diagnose
target_sources(bingo PRIVATE check.c diagnose.c mistakes.c verdict.c verdict_failure.c)

# A program for each solver. It links no other, so it builds even while another is broken.
add_library(one_solver OBJECT one_solver.c)
target_link_libraries(one_solver PUBLIC bingo_cli)
foreach(name IN LISTS SOLVER_NAMES)
  add_solver_library(only_${name} ${name})
  add_executable(${name} $<TARGET_OBJECTS:one_solver>)
  target_link_libraries(${name} PRIVATE bingo_cli only_${name})
endforeach()
