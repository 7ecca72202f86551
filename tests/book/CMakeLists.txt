if(NOT PYTHON)
  add_skipped_test(book python3)
  return()
endif()

set(tools "${PROJECT_SOURCE_DIR}/docs/tools")
set(site "${CMAKE_CURRENT_BINARY_DIR}/site")
find_program(GCC gcc)
find_program(GDB gdb)
find_program(VALGRIND valgrind)

# add_book_test(NAME) runs NAME_test.py of this folder.
function(add_book_test name)
  add_test(NAME book/${name} COMMAND "${PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py")
  set_tests_properties(book/${name} PROPERTIES ENVIRONMENT
    "PYTHONPATH=${tools};BUILD_DIR=${PROJECT_BINARY_DIR};DOXYGEN=${DOXYGEN};SITE_DIR=${site}")
endfunction()

add_book_test(chapters)
add_book_test(man)

if(BINGO_HAS_SQLITE)
  add_book_test(drift)
else()
  add_skipped_test(book/drift SQLite)
endif()

if(BINGO_HAS_SQLITE AND BINGO_HAS_RECORDER AND GCC AND GDB AND VALGRIND AND NODE)
  add_test(NAME book/fresh
    COMMAND "${PYTHON}" "${tools}/refresh.py" --check --build "${PROJECT_BINARY_DIR}")
else()
  add_skipped_test(book/fresh "SQLite, the recorder of programs, gcc, gdb, valgrind and node")
endif()

if(NOT DOXYGEN OR NOT BINGO_HAS_SQLITE OR NOT BINGO_HAS_WASM)
  add_skipped_test(book/site "doxygen, SQLite and a WebAssembly toolchain")
  return()
endif()
add_book_test(site)
set_tests_properties(book/site PROPERTIES FIXTURES_SETUP site)

if(NODE AND CHROMIUM AND EXISTS "${PROJECT_SOURCE_DIR}/node_modules/lunr")
  add_test(NAME book/browser COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/browser_test.js")
  set_tests_properties(book/browser PROPERTIES FIXTURES_REQUIRED site
    ENVIRONMENT "SITE_DIR=${site};CHROMIUM=${CHROMIUM}")
else()
  add_skipped_test(book/browser "Chromium, node and npm ci")
endif()
