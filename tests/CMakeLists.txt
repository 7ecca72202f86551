set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
find_program(PYTHON python3)
find_program(NODE node)
find_program(CHROMIUM NAMES chromium-headless-shell chromium chromium-browser google-chrome)

# add_skipped_test(NAME WHAT) stands in for a test that needs something missing. ctest lists it.
function(add_skipped_test name what)
  add_test(NAME "${name} (needs ${what})" COMMAND "${CMAKE_COMMAND}" -E echo "skipped")
  set_tests_properties("${name} (needs ${what})" PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
endfunction()

add_library(test_out_of_memory OBJECT support/out_of_memory.c)
target_link_libraries(test_out_of_memory PRIVATE bingo_base)

if(CMOCKA_INCLUDE_DIR AND CMOCKA_LIBRARY)
  file(GLOB support CONFIGURE_DEPENDS support/*.c)
  list(FILTER support EXCLUDE REGEX out_of_memory)
  add_library(test_support STATIC ${support})
  target_include_directories(test_support PUBLIC . "${CMOCKA_INCLUDE_DIR}")
  target_link_libraries(test_support PUBLIC bingo_parse bingo_solvers "${CMOCKA_LIBRARY}")
  target_compile_definitions(test_support PUBLIC
    PROJECT_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
endif()

# These take most of the time under the sanitizers. CI runs them only without.
set(SLOW_UNDER_SANITIZERS check/check check/c_source check/verdicts learner/solver
  recognise/programs)

# add_cmocka_test(NAME LIBRARY...) builds NAME_test.c of this folder, as the test FOLDER/NAME.
function(add_cmocka_test name)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  if(NOT TARGET test_support)
    add_skipped_test(${folder}/${name} cmocka)
    return()
  endif()
  add_executable(${folder}_${name}_test ${name}_test.c)
  target_link_libraries(${folder}_${name}_test PRIVATE test_support test_out_of_memory ${ARGN})
  add_test(NAME ${folder}/${name} COMMAND ${folder}_${name}_test)
  if(${folder}/${name} IN_LIST SLOW_UNDER_SANITIZERS)
    set_tests_properties(${folder}/${name} PROPERTIES LABELS slow)
  endif()
endfunction()

include(CheckCSourceCompiles)
set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=address,undefined)
check_c_source_compiles("int main(void) { return 0; }" HAS_SANITIZERS)
unset(CMAKE_REQUIRED_LINK_OPTIONS)

# add_compiling_test(NAME LIBRARY...) is add_cmocka_test for a test that compiles a learner's file.
function(add_compiling_test name)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  if(NOT HAS_SANITIZERS OR NOT BINGO_HAS_SQLITE OR NOT TARGET test_support)
    add_skipped_test(${folder}/${name} "cmocka, SQLite and the compiler's sanitizers")
    return()
  endif()
  add_cmocka_test(${name} ${ARGN})
  set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT "CC=${CMAKE_C_COMPILER}")
endfunction()

# Every folder here with a CMakeLists.txt holds tests.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt ui/*/CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
