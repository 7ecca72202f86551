# The benchmark is built with the tests, so that it cannot rot, but only `./kit bench` runs it.
file(GLOB parts CONFIGURE_DEPENDS *.c)
add_executable(bingo_bench ${parts})
target_compile_definitions(bingo_bench PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}"
  COMPILER="${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}" BUILD_TYPE="$<CONFIG>")
target_include_directories(bingo_bench PRIVATE ..)
target_link_libraries(bingo_bench PRIVATE bingo_parse bingo_player bingo_store bingo_solvers test_out_of_memory)
add_dependencies(bingo_bench bingo)
