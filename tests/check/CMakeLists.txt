add_cmocka_test(known_mistakes bingo_check)
add_cmocka_test(find_answers bingo_check)
add_cmocka_test(check)
if(TARGET check_check_test)
  # These stand for learners' programs. They run thousands of times, so they get no sanitizers.
  foreach(name learner exactly_100)
    add_executable(${name} programs/${name}.c)
    target_compile_options(${name} PRIVATE -fno-sanitize=all)
    target_link_options(${name} PRIVATE -fno-sanitize=all)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_dependencies(check_check_test ${name})
  endforeach()
  # python3 may be a slow wrapper, as under a version manager.
  set(interpreter "")
  if(PYTHON)
    execute_process(COMMAND "${PYTHON}" -c "import sys; print(sys.executable, end='')"
                    OUTPUT_VARIABLE interpreter)
  endif()
  target_compile_definitions(check_check_test PRIVATE
    PROGRAM_DIR="$<TARGET_FILE_DIR:learner>" PYTHON="${interpreter}")
endif()
