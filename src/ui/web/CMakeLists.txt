include(Wasm.cmake)

file(GLOB engine RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS engine/*.c)
file(GLOB scripts CONFIGURE_DEPENDS page/*.js)
# In this order: a later rule wins.
set(styles page/theme.css page/header.css page/controls.css page/boards.css page/panels.css
           page/help.css page/source.css page/memory.css page/layout.css)

if(BINGO_HAS_WASM)
  add_wasm_module(engine.wasm SOURCES pack.c limits.c ${engine} WITHOUT src/trace/escape.c
                  TARGETS bingo_base bingo_game bingo_parse bingo_trace bingo_solvers bingo_replay
                          bingo_referee bingo_player bingo_memory)
  add_custom_command(
    OUTPUT template.html
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/template.html"
            "-DSTYLES=${styles}" -P Join.cmake
    DEPENDS Join.cmake JoinScript.cmake page/page.html ${scripts} ${styles}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Joining the page"
    VERBATIM)
  include(sql/Sql.cmake)
  # page.c knows these by their order.
  set(page_files template.html engine.wasm sql.html)
endif()

embed_files(files PAGE_FILES "${CMAKE_CURRENT_BINARY_DIR}" ${page_files})
add_layer(web USES os parse solvers player print)
target_sources(bingo_web PRIVATE "${files}")

# No native program holds the engine. This target puts it in compile_commands.json, for the tools.
add_library(web_engine OBJECT EXCLUDE_FROM_ALL ${engine})
target_link_libraries(web_engine PRIVATE bingo_web)
