find_program(PYTHON python3)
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
