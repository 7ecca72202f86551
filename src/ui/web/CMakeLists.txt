include(Wasm.cmake)

set(shared buffer.c pack.c limits.c)
set(engine engine/describe.c engine/engine.c engine/escape.c)
# In the order in which they are joined: each after those that it imports.
set(scripts dom engine cell_styles board boards slots bits source winners track timeline pacer view
            player controls keys link editor setup display main)
set(styles theme layout boards panels)

if(BINGO_HAS_WASM)
  add_wasm_module(engine.wasm SOURCES ${shared} ${engine} WITHOUT src/trace/escape.c
                  TARGETS bingo_base bingo_game bingo_parse bingo_trace bingo_solvers bingo_replay
                          bingo_referee bingo_player bingo_memory)
  list(TRANSFORM scripts REPLACE ".+" "page/\\0.js")
  list(TRANSFORM styles REPLACE ".+" "page/\\0.css")
  add_custom_command(
    OUTPUT template.html
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/template.html"
            "-DSCRIPTS=${scripts}" "-DSTYLES=${styles}" -P Join.cmake
    DEPENDS Join.cmake page/page.html ${scripts} ${styles}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Joining the page"
    VERBATIM)
  set(page_files template.html engine.wasm)
endif()

embed_files(files PAGE_FILES "${CMAKE_CURRENT_BINARY_DIR}" ${page_files})
embed_files(samples PAGE_SAMPLES "${PROJECT_SOURCE_DIR}/traces"
            tiny.txt classroom.txt three-boards.txt full-size.txt nobody-wins.txt)
add_layer(web USES parse player)
target_sources(bingo_web PRIVATE "${files}" "${samples}")

# No native program holds the engine. This target puts it in compile_commands.json, for the tools.
add_library(web_engine OBJECT EXCLUDE_FROM_ALL ${engine})
target_link_libraries(web_engine PRIVATE bingo_web)
