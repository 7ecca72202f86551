add_layer(trace escape.c event.c recording.c report.c run.c)
target_link_libraries(bingo_trace PUBLIC bingo_game)
# Solvers, ours and a learner's alike, include "bingo.h" by that name alone.
target_include_directories(bingo_trace PUBLIC .)
