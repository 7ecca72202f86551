if(NOT PYTHON)
  add_skipped_test(book python3)
  return()
endif()

set(tools "${PROJECT_SOURCE_DIR}/docs/tools")

# add_book_test(NAME) runs NAME_test.py of this folder.
function(add_book_test name)
  add_test(NAME book/${name} COMMAND "${PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py")
  set_tests_properties(book/${name} PROPERTIES ENVIRONMENT
    "PYTHONPATH=${tools};BUILD_DIR=${PROJECT_BINARY_DIR};THEME_DIR=${DOXYGEN_AWESOME_CSS}")
endfunction()

add_book_test(chapters)
add_book_test(man)

if(BINGO_HAS_SQLITE AND HAS_SANITIZERS)
  add_book_test(drift)
  add_test(NAME book/fresh
    COMMAND "${PYTHON}" "${tools}/refresh.py" --check --build "${PROJECT_BINARY_DIR}")
  # The pages build targets, which must not happen while other tests run them.
  set_tests_properties(book/fresh PROPERTIES RUN_SERIAL ON)
else()
  add_skipped_test(book/fresh "SQLite and the sanitizers' libraries")
endif()

if(DOXYGEN AND DOXYGEN_AWESOME_CSS AND BINGO_HAS_WASM)
  add_book_test(site)
else()
  add_skipped_test(book/site "doxygen, doxygen-awesome-css and a WebAssembly toolchain")
endif()
