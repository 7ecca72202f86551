add_compiling_test(solver bingo_learner bingo_referee)

add_compiling_test(recorder bingo_learner)
if(TEST learner/recorder)
  set_tests_properties(learner/recorder PROPERTIES SKIP_REGULAR_EXPRESSION "^skipped: ")
endif()

find_program(GDB gdb)
find_program(RECORDING_CLANG clang)
if(BINGO_HAS_RECORDER AND BINGO_HAS_SQLITE AND RECORDING_CLANG AND GDB AND PYTHON)
  add_test(NAME learner/gdb COMMAND "${PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/gdb_test.py"
           $<TARGET_FILE:bingo> "${CMAKE_C_COMPILER}" "${GDB}")
else()
  add_skipped_test(learner/gdb "the recorder of programs, gdb and python3")
endif()
