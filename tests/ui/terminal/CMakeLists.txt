add_cmocka_test(paint bingo_terminal)

find_program(TMUX_PROGRAM tmux)
get_target_property(has_screen bingo_terminal HAS_SCREEN)
if(NOT TMUX_PROGRAM OR NOT has_screen)
  add_skipped_test(terminal/screen "tmux and ncursesw")
  add_skipped_test(terminal/picture "tmux and ncursesw")
  return()
endif()

add_cmocka_test(screen)
if(PYTHON)
  add_test(NAME terminal/picture COMMAND "${PYTHON}" -B
    "${PROJECT_SOURCE_DIR}/docs/tools/screenshot.py" --check --bingo $<TARGET_FILE:bingo>)
else()
  add_skipped_test(terminal/picture Python)
endif()
