add_compiling_test(solver bingo_learner bingo_referee)

add_compiling_test(recorder bingo_learner)
if(TEST learner/recorder)
  set_tests_properties(learner/recorder PROPERTIES SKIP_REGULAR_EXPRESSION "^skipped: ")
endif()
