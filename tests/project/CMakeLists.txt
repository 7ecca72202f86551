add_test(NAME project/layers
  COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/layers.sh" "${PROJECT_SOURCE_DIR}"
          $<TARGET_FILE:bingo_game> $<TARGET_FILE:bingo_trace> $<TARGET_FILE:bingo_solvers>
          $<TARGET_FILE:bingo_replay>)
