add_layer(replay
  blame.c inspect.c judge.c narrate.c navigate.c predict.c referee.c state.c variables.c verdict.c)
target_link_libraries(bingo_replay PUBLIC bingo_trace)
