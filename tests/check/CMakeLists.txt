add_cmocka_test(known_mistakes bingo_check)
add_cmocka_test(find_answers bingo_check)
add_cmocka_test(readings bingo_check)
add_cmocka_test(check bingo_print)
add_compiling_test(verdicts bingo_print)
add_compiling_test(c_source bingo_learner bingo_print)
add_compiling_test(grade bingo_learner bingo_print)
if(NOT TARGET check_check_test)
  return()
endif()

# These stand for learners' programs. They run thousands of times, so they get no sanitizers.
foreach(name learner exactly_100)
  add_executable(${name} programs/${name}.c)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endforeach()

# python3 may be a slow wrapper, as under a version manager.
set(interpreter "")
if(PYTHON)
  execute_process(COMMAND "${PYTHON}" -c "import sys; print(sys.executable, end='')"
                  OUTPUT_VARIABLE interpreter)
endif()

foreach(name check verdicts c_source grade)
  if(TARGET check_${name}_test)
    add_dependencies(check_${name}_test learner exactly_100)
    target_compile_definitions(check_${name}_test PRIVATE PROGRAM_DIR="$<TARGET_FILE_DIR:learner>"
      PYTHON="${interpreter}" HAS_WASM=$<BOOL:${BINGO_HAS_WASM}>)
  endif()
endforeach()
