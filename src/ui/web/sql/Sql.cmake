# Makes sql.html, the page's SQL console: a piece of HTML with SQLite and the store inside it.
set(sql_folder "${CMAKE_CURRENT_LIST_DIR}")
set(sqlite_folder "${PROJECT_SOURCE_DIR}/node_modules/@sqlite.org/sqlite-wasm/sqlite-wasm/jswasm")
find_program(NODE node)

if(NODE AND EXISTS "${sqlite_folder}/sqlite3.wasm" AND BINGO_HAS_SQLITE AND NOT CMAKE_CROSSCOMPILING)
  set(BINGO_HAS_SQL_CONSOLE ON CACHE INTERNAL "Whether the page has its SQL console")
else()
  set(BINGO_HAS_SQL_CONSOLE OFF CACHE INTERNAL "Whether the page has its SQL console")
  message(STATUS "The page is built without its SQL console, which needs SQLite, node and npm ci")
  add_custom_command(
    OUTPUT sql.html
    COMMAND "${CMAKE_COMMAND}" -E copy "${sql_folder}/absent.html" sql.html
    DEPENDS "${sql_folder}/absent.html"
    VERBATIM)
  return()
endif()

set(console_sources sql/page_connection.c sql/database_calls.c sql/query_calls.c)
add_wasm_module(console.wasm
  SOURCES ${console_sources} pack.c limits.c engine/reply.c engine/escape.c engine/out_of_memory.c
  TARGETS bingo_base bingo_game bingo_parse bingo_memory bingo_trace bingo_solvers bingo_store
  WITHOUT src/trace/escape.c src/store/native/batch.c src/store/native/connect.c
          src/store/native/header.c src/store/native/statements.c)

# No native program holds these. This target puts them in compile_commands.json, for the tools.
add_library(web_console OBJECT EXCLUDE_FROM_ALL ${console_sources})
target_link_libraries(web_console PRIVATE bingo_store)

add_executable(list_sql_exercises sql/list_exercises.c)
target_link_libraries(list_sql_exercises PRIVATE bingo_exercises bingo_print)
set_target_properties(list_sql_exercises PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB console_files CONFIGURE_DEPENDS "${sql_folder}/*.js" "${sql_folder}/console.*")
add_custom_command(
  OUTPUT sql.html
  COMMAND "${CMAKE_COMMAND}" -P "${sql_folder}/JoinConsole.cmake"
  COMMAND "${NODE}" "${sql_folder}/build.js" "${sqlite_folder}" $<TARGET_FILE:list_sql_exercises>
  DEPENDS console.wasm list_sql_exercises ${console_files} page/wasm.js page/dom.js
          page/saved.js JoinScript.cmake sql/JoinConsole.cmake
          "${sqlite_folder}/sqlite3.wasm"
  COMMENT "Packing the SQL console"
  VERBATIM)
