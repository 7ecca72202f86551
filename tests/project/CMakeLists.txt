add_test(NAME project/layers
  COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/layers.sh" "${PROJECT_SOURCE_DIR}"
          $<TARGET_FILE:bingo_game> $<TARGET_FILE:bingo_trace> $<TARGET_FILE:bingo_solvers>
          $<TARGET_FILE:bingo_replay>)

if(NOT BINGO_HAS_SQLITE)
  add_skipped_test(project/kit SQLite)
  add_skipped_test(project/install SQLite)
elseif(NOT BINGO_SANITIZE AND NOT BINGO_COVERAGE) # Such a build is not for installing.
  add_cmocka_test(kit)
  add_cmocka_test(install)
endif()
