add_cmocka_test(pack bingo_web)
add_cmocka_test(html bingo_web)
if(TARGET web_html_test)
  target_compile_definitions(web_html_test PRIVATE
    HAS_WASM=$<BOOL:${BINGO_HAS_WASM}> HAS_SQLITE=$<BOOL:${BINGO_HAS_SQLITE}>)
endif()

find_program(FIREFOX NAMES firefox-esr firefox)
set(in_browser "${CMAKE_COMMAND}" -E env "BINGO=$<TARGET_FILE:bingo>" "CHROMIUM=${CHROMIUM}"
               "FIREFOX=${FIREFOX}" "HAS_RECORDER=$<BOOL:${BINGO_HAS_RECORDER}>" "${NODE}")
if(NOT BINGO_HAS_WASM OR NOT BINGO_HAS_SQLITE)
  add_skipped_test(web/page "a WebAssembly toolchain and SQLite")
elseif(NOT NODE OR NOT CHROMIUM OR NOT EXISTS "${PROJECT_SOURCE_DIR}/node_modules/playwright-core")
  add_skipped_test(web/page "Chromium, node and npm ci")
else()
  set(page_test ${in_browser} "${CMAKE_CURRENT_SOURCE_DIR}/page_test.js")
  add_test(NAME web/page COMMAND ${page_test} replay input)
  add_test(NAME web/programs COMMAND ${page_test} programs)
  # These try the browser's side alone, which the sanitizers do not reach.
  if(NOT BINGO_SANITIZE)
    add_test(NAME web/typed COMMAND ${page_test} typed access)
    add_test(NAME web/projector COMMAND ${page_test} projector)
  endif()
  add_custom_target(bench-page COMMAND ${in_browser} "${PROJECT_SOURCE_DIR}/tests/bench/page.js"
                    DEPENDS bingo USES_TERMINAL VERBATIM)
endif()

if(NOT BINGO_HAS_WASM OR NOT BINGO_HAS_SQLITE)
  add_skipped_test(web/firefox "a WebAssembly toolchain and SQLite")
elseif(NOT NODE OR NOT FIREFOX OR NOT EXISTS "${PROJECT_SOURCE_DIR}/node_modules/puppeteer-core")
  add_skipped_test(web/firefox "Firefox, node and npm ci")
elseif(NOT BINGO_SANITIZE)
  add_test(NAME web/firefox COMMAND ${in_browser} "${CMAKE_CURRENT_SOURCE_DIR}/firefox_test.js")
endif()

include(sql.cmake)

# These are long and would come last, leaving cores idle. A cost makes ctest start them early.
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES COST 20)
