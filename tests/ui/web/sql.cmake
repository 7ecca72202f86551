# The tests of the page's SQL console.
if(NOT BINGO_HAS_WASM OR NOT BINGO_HAS_SQL_CONSOLE)
  add_skipped_test(web/sql "a WebAssembly toolchain, SQLite, node and npm ci")
elseif(NOT CHROMIUM OR NOT EXISTS "${PROJECT_SOURCE_DIR}/node_modules/playwright-core")
  add_skipped_test(web/sql "Chromium and npm ci")
else()
  add_test(NAME web/sql COMMAND ${in_browser} "${CMAKE_CURRENT_SOURCE_DIR}/sql_test.js")
endif()
