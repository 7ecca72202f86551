add_cmocka_test(course bingo_exercises)
if(NOT BINGO_SANITIZE) # The exercises have sanitizers of their own in every build.
  add_compiling_test(exercises bingo_exercises)
  add_compiling_test(wrong_answers bingo_exercises)
endif()
