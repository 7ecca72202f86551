if(CMAKE_CROSSCOMPILING) # All of the manual is made by running bingo.
  return()
endif()

set(man_page "${PROJECT_BINARY_DIR}/bingo.1")
add_custom_command(OUTPUT "${man_page}" DEPENDS bingo ManPage.cmake bingo.1.in
  COMMAND "${CMAKE_COMMAND}" "-DBINGO=$<TARGET_FILE:bingo>" "-DPAGE=${man_page}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake" VERBATIM)
add_custom_target(man ALL DEPENDS "${man_page}")
install(FILES "${man_page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

find_program(PYTHON python3)
find_program(DOXYGEN doxygen)
set(tools "${CMAKE_CURRENT_SOURCE_DIR}/tools")

# add_tool_target(NAME NEEDS COMMAND...) runs a tool, or says what is missing.
# NEEDS lists the variables that hold the programs and files which it takes.
function(add_tool_target name needs)
  foreach(need IN LISTS needs)
    if(NOT ${need})
      add_custom_target(${name}
        COMMAND "${CMAKE_COMMAND}" -E echo "${name} needs ${need}: install it and run cmake again"
        COMMAND "${CMAKE_COMMAND}" -E false VERBATIM)
      return()
    endif()
  endforeach()
  add_custom_target(${name} COMMAND ${ARGN} USES_TERMINAL VERBATIM)
  add_dependencies(${name} bingo)
endfunction()

add_tool_target(refresh PYTHON "${PYTHON}" "${tools}/refresh.py" --build "${PROJECT_BINARY_DIR}")
foreach(folder src/cli chapters/examples) # The pages run the programs of these.
  get_directory_property(programs DIRECTORY "${PROJECT_SOURCE_DIR}/${folder}" BUILDSYSTEM_TARGETS)
  add_dependencies(refresh ${programs})
endforeach()
set(website "${PYTHON}" "${tools}/website.py" "${PROJECT_BINARY_DIR}/book"
            --bingo $<TARGET_FILE:bingo> --doxygen "${DOXYGEN}")
add_tool_target(book "PYTHON;DOXYGEN" ${website})
add_tool_target(book-no-solutions "PYTHON;DOXYGEN" ${website} --no-solutions)

# The README's picture is taken from the real replay, so it needs a terminal to run in.
find_program(TMUX_PROGRAM tmux)
get_target_property(HAS_SCREEN bingo_terminal HAS_SCREEN)
add_tool_target(screenshot "PYTHON;TMUX_PROGRAM;HAS_SCREEN"
  "${PYTHON}" -B "${tools}/screenshot.py" --bingo $<TARGET_FILE:bingo>)
if(TMUX_PROGRAM AND HAS_SCREEN)
  add_dependencies(refresh screenshot)
endif()
