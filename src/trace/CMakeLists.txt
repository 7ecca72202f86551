add_layer(trace USES game memory)
# Solvers, ours and a learner's alike, include "bingo.h" by that name alone.
target_include_directories(bingo_trace PUBLIC .)
