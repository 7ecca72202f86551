add_cmocka_test(course bingo_coach)
add_compiling_test(own bingo_coach)
if(NOT BINGO_SANITIZE) # The exercises have sanitizers of their own in every build.
  add_compiling_test(exercises bingo_coach)
endif()

add_cmocka_test(catalogue bingo_coach scarce_memory)
add_cmocka_test(locate bingo_coach)
add_cmocka_test(check)
if(TARGET coach_check_test)
  # These stand for learners' programs. They run thousands of times, so they get no sanitizers.
  foreach(name learner exactly_100)
    add_executable(${name} programs/${name}.c)
    target_compile_options(${name} PRIVATE -fno-sanitize=all)
    target_link_options(${name} PRIVATE -fno-sanitize=all)
    add_dependencies(coach_check_test ${name})
  endforeach()
  # python3 may be a slow wrapper, as under a version manager.
  set(interpreter "")
  if(PYTHON)
    execute_process(COMMAND "${PYTHON}" -c "import sys; print(sys.executable, end='')"
                    OUTPUT_VARIABLE interpreter)
  endif()
  target_compile_definitions(coach_check_test PRIVATE
    PROGRAM_DIR="$<TARGET_FILE_DIR:learner>" PYTHON="${interpreter}")
endif()
