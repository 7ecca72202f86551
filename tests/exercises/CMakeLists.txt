add_cmocka_test(course bingo_exercises)
if(NOT BINGO_SANITIZE) # The exercises have sanitizers of their own in every build.
  add_compiling_test(exercises bingo_exercises)
  add_compiling_test(wrong_answers bingo_exercises)
endif()

# These two spend their time in the compiler, and gold links a sanitized program much faster.
if(TARGET exercises_exercises_test)
  include(CheckLinkerFlag)
  check_linker_flag(C "-fuse-ld=gold;-fsanitize=address,undefined" HAS_GOLD)
  set(compiler "sh ${CMAKE_CURRENT_SOURCE_DIR}/cached_cc.sh ${CMAKE_C_COMPILER}")
  if(CMAKE_CURRENT_SOURCE_DIR MATCHES " ") # CC is split at spaces.
    set(compiler "${CMAKE_C_COMPILER}")
  endif()
  if(HAS_GOLD AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    string(APPEND compiler " -fuse-ld=gold")
  endif()
  set_tests_properties(exercises/exercises exercises/wrong_answers
                       PROPERTIES ENVIRONMENT "CC=${compiler}")
endif()
