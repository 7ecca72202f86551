if(PYTHON)
  add_test(NAME project/layers COMMAND "${PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/layers.py"
           "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}" ${LAYERS})
else()
  add_skipped_test(project/layers python3)
endif()

if(NOT BINGO_HAS_SQLITE)
  add_skipped_test(project/kit SQLite)
  add_skipped_test(project/install SQLite)
elseif(NOT BINGO_SANITIZE AND NOT BINGO_COVERAGE) # Such a build is not for installing.
  add_cmocka_test(kit)
  add_cmocka_test(install)
endif()

add_compiling_test(released)
