add_layer(coach POSIX
  interrupt.c
  process.c
  scratch.c
)
target_link_libraries(bingo_coach PUBLIC bingo_game)
