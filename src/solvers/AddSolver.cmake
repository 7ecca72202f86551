# Every solver file defines solve(), exactly as a learner's does. To link them into one program,
# each is compiled through a small wrapper that renames solve() and adds the file's own text.

# add_solver(NAME IDEA [SPOILS VERSION]) compiles one solver, as the object library solver_NAME.
function(add_solver name idea)
  cmake_parse_arguments(ARG "" SPOILS "" ${ARGN})
  string(REPLACE "-" "_" id "${name}")
  set(file "src/solvers/${id}.c")
  set(is_pitfall false)
  set(correct NULL)
  if(ARG_SPOILS)
    set(file "src/solvers/pitfalls/${id}.c")
    set(is_pitfall true)
    set(correct "\"${ARG_SPOILS}\"")
  endif()

  set(wrapper "${CMAKE_CURRENT_BINARY_DIR}/${id}_solver.c")
  file(CONFIGURE OUTPUT "${wrapper}" @ONLY CONTENT [[
#define solve solve_@id@
#include "@PROJECT_SOURCE_DIR@/@file@"
#undef solve
#include "solvers/solver.h"
extern const unsigned char @id@_source_0[];
const Solver solver_@id@ = {
    {"@name@", "@file@", (const char *)@id@_source_0, @is_pitfall@},
    "@idea@", @correct@, solve_@id@};
]])
  embed_files(text ${id}_source "${PROJECT_SOURCE_DIR}" "${file}")
  add_library(solver_${name} OBJECT "${wrapper}" "${text}")
  target_link_libraries(solver_${name} PUBLIC bingo_trace)

  list(APPEND SOLVER_NAMES ${name})
  set(SOLVER_NAMES ${SOLVER_NAMES} CACHE INTERNAL "Every solver, in order")
  set(SOLVER_NAMES ${SOLVER_NAMES} PARENT_SCOPE)
endfunction()
set(SOLVER_NAMES "")

# add_solver_library(TARGET NAME...) makes a library whose SOLVERS table holds just those solvers.
function(add_solver_library target)
  add_library(${target} STATIC "${PROJECT_SOURCE_DIR}/src/solvers/solver.c")
  foreach(name IN LISTS ARGN)
    string(REPLACE "-" "_" id "${name}")
    string(APPEND declarations "extern const Solver solver_${id};\n")
    string(APPEND entries "&solver_${id}, ")
    target_link_libraries(${target} PRIVATE solver_${name})
  endforeach()
  set(table "${CMAKE_CURRENT_BINARY_DIR}/${target}_table.c")
  file(CONFIGURE OUTPUT "${table}" @ONLY CONTENT [[
#include "solvers/solver.h"
@declarations@
const Solver *const SOLVERS[] = {@entries@NULL};
]])
  target_sources(${target} PRIVATE "${table}")
  target_link_libraries(${target} PUBLIC bingo_trace)
endfunction()
