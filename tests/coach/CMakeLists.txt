add_cmocka_test(course bingo_coach)
add_compiling_test(own bingo_coach)
if(NOT BINGO_SANITIZE) # The exercises have sanitizers of their own in every build.
  add_compiling_test(exercises bingo_coach)
endif()
