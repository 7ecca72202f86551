# Finds a compiler for WebAssembly, and sets the cache variable BINGO_HAS_WASM.
option(BINGO_WASM "Build the simulator page, if clang can compile to WebAssembly" ON)
set(BINGO_WASI_SYSROOT "" CACHE PATH "Where wasi-libc is, if clang does not find it")

# The default stack of 64 KiB would overflow into the data. First in memory, it traps instead.
set(common_flags -mexec-model=reactor -std=c11 -D_XOPEN_SOURCE=700 -Os
                 -Wl,--stack-first,-z,stack-size=1048576,--strip-all,--compress-relocations)
if(BINGO_WASI_SYSROOT)
  list(APPEND common_flags "--sysroot=${BINGO_WASI_SYSROOT}")
endif()

# Only linking a program shows that the linker, the C library and the runtime are all there. A no
# is never remembered, so the next configure finds a toolchain that has been installed since.
set(found OFF)
if(BINGO_WASM)
  find_program(BINGO_WASM_COMPILER clang DOC "The clang that compiles to WebAssembly")
endif()
if(BINGO_WASM AND BINGO_WASM_COMPILER)
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/probe.c"
       "#include <stdlib.h>\nvoid *probe(void) { return malloc(1); }\n")
  # The target was renamed. Older libraries are found only under the old name, of which clang 22
  # warns, so that warning is turned off where the old name is all that works.
  foreach(target "--target=wasm32-wasip1" "--target=wasm32-wasi;-Wno-deprecated")
    set(WASM_FLAGS ${target} ${common_flags})
    execute_process(COMMAND "${BINGO_WASM_COMPILER}" ${WASM_FLAGS} probe.c -o probe.wasm
                    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
                    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
      set(found ON)
      break()
    endif()
  endforeach()
endif()
set(BINGO_HAS_WASM ${found} CACHE INTERNAL "Whether this build can write the simulator page")
if(BINGO_WASM AND NOT found)
  message(STATUS "No WebAssembly toolchain: everything is built but `bingo replay --html`")
endif()

# Appends the C files of a target to the list `paths`, and those of the solvers that it links.
function(collect_sources target)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
    list(APPEND paths "${source}")
  endforeach()
  get_target_property(libraries ${target} LINK_LIBRARIES)
  list(FILTER libraries INCLUDE REGEX "^solver_")
  foreach(library IN LISTS libraries)
    collect_sources(${library})
  endforeach()
  set(paths "${paths}" PARENT_SCOPE)
endfunction()

# add_wasm_module(FILE SOURCES FILE... TARGETS TARGET... WITHOUT FILE...) compiles the sources, and
# those of the native targets but for the files after WITHOUT, into one module.
function(add_wasm_module output)
  cmake_parse_arguments(ARG "" "" "SOURCES;TARGETS;WITHOUT" ${ARGN})
  list(TRANSFORM ARG_SOURCES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE paths)
  file(GLOB_RECURSE headers "${CMAKE_CURRENT_SOURCE_DIR}/*.h")
  set(own ${paths} ${headers})
  foreach(target IN LISTS ARG_TARGETS)
    collect_sources(${target})
  endforeach()
  list(TRANSFORM ARG_WITHOUT PREPEND "${PROJECT_SOURCE_DIR}/")
  list(REMOVE_ITEM paths ${ARG_WITHOUT})
  # A native library is rebuilt when any of its sources or headers changes, and so is the module.
  add_custom_command(
    OUTPUT ${output}
    COMMAND "${BINGO_WASM_COMPILER}" ${WASM_FLAGS} -DNDEBUG -fvisibility=hidden
            "-I${PROJECT_SOURCE_DIR}/src" "-I${PROJECT_SOURCE_DIR}/src/trace"
            -Wl,--export-dynamic,--export=malloc,--export=free ${paths} -o ${output}
    DEPENDS ${own} ${ARG_TARGETS}
    COMMENT "Compiling ${output}"
    VERBATIM)
endfunction()
