# libFuzzer comes with clang, so these targets are built by clang whatever the project's compiler.
find_program(FUZZ_CLANG clang)
# For the brief runs of the tests, compiling takes longer than fuzzing. `./kit fuzz` asks for -O1.
set(FUZZ_OPTIMISATION -O0 CACHE STRING "How the fuzzers are optimised")
set(FUZZ_FLAGS -std=c11 ${FUZZ_OPTIMISATION} -gline-tables-only
               -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
               -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE
               "-I${PROJECT_SOURCE_DIR}/src" "-I${PROJECT_SOURCE_DIR}/src/trace"
               "-I${PROJECT_SOURCE_DIR}/tests")

if(FUZZ_CLANG AND NOT FUZZ_WORKS)
  set(probe "${CMAKE_CURRENT_BINARY_DIR}/probe")
  file(WRITE "${probe}.c" "int LLVMFuzzerTestOneInput(void) { return 0; }\n")
  execute_process(COMMAND "${FUZZ_CLANG}" ${FUZZ_FLAGS} "${probe}.c" -o "${probe}"
                  RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed)
    set(FUZZ_WORKS TRUE CACHE INTERNAL "clang can link libFuzzer and the sanitizers")
  endif()
endif()

# Sets `out` to the instrumented object of a C file. Any further arguments are compiler flags.
function(fuzz_compile out source)
  cmake_path(GET source STEM name)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  set(object "${CMAKE_CURRENT_BINARY_DIR}/${folder}_${name}.o")
  add_custom_command(OUTPUT "${object}" DEPENDS "${source}" DEPFILE "${object}.d"
    COMMAND "${FUZZ_CLANG}" ${FUZZ_FLAGS} ${ARGN} -MD -MF "${object}.d" -c "${source}" -o "${object}"
    COMMENT "Instrumenting ${folder}/${name}.c" COMMAND_EXPAND_LISTS VERBATIM)
  set(${out} "${object}" PARENT_SCOPE)
endfunction()

# Makes the target fuzz_LIBRARY: an instrumented copy of one of the project's libraries.
function(fuzz_library library archive)
  get_target_property(folder ${library} SOURCE_DIR)
  get_target_property(sources ${library} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.c$")
  set(defines "$<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>")
  set(objects "")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
    fuzz_compile(object "${source}" "$<$<BOOL:${defines}>:-D$<JOIN:${defines},$<SEMICOLON>-D>>")
    list(APPEND objects "${object}")
  endforeach()
  add_custom_command(OUTPUT "${archive}" DEPENDS ${objects}
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${archive}"
    COMMAND "${CMAKE_AR}" rcs "${archive}" ${objects} VERBATIM)
  add_custom_target(fuzz_${library} DEPENDS "${archive}")
  add_dependencies(fuzz_${library} ${library}) # Which writes any generated sources.
endfunction()

# add_fuzz_test(NAME LINK ITEM... [SEEDS FILE...] [RUNS N] [OPTIONS FLAG...])
#
# Builds NAME_fuzz.c as the program NAME_fuzz, and runs it briefly as the test fuzz/NAME. An ITEM
# is a library of the project, a C file or a linker flag such as -lsqlite3; list all that it needs,
# each before those that it uses. The target fuzz-NAME runs it for ten minutes.
function(add_fuzz_test name)
  cmake_parse_arguments(ARG "" RUNS "LINK;SEEDS;OPTIONS" ${ARGN})
  if(BINGO_SANITIZE OR CMAKE_CROSSCOMPILING) # It would be the program of the ordinary build.
    return()
  elseif(NOT FUZZ_CLANG OR NOT FUZZ_WORKS)
    add_skipped_test(fuzz/${name} "clang with libFuzzer")
    return()
  endif()
  set(inputs "")
  set(flags "")
  set(libraries "")
  foreach(item IN ITEMS ${name}_fuzz.c ../support/out_of_memory.c ${ARG_LINK})
    if(TARGET ${item})
      set(archive "${CMAKE_CURRENT_BINARY_DIR}/lib${item}.a")
      if(NOT TARGET fuzz_${item})
        fuzz_library(${item} "${archive}")
      endif()
      list(APPEND inputs "${archive}")
      list(APPEND libraries fuzz_${item})
    elseif(item MATCHES "\\.c$")
      cmake_path(ABSOLUTE_PATH item NORMALIZE)
      fuzz_compile(object "${item}")
      list(APPEND inputs "${object}")
    else()
      list(APPEND flags "${item}")
    endif()
  endforeach()
  set(program "${CMAKE_CURRENT_BINARY_DIR}/${name}_fuzz")
  add_custom_command(OUTPUT "${program}" DEPENDS ${inputs} ${libraries}
    COMMAND "${FUZZ_CLANG}" ${FUZZ_FLAGS} ${inputs} ${flags} -o "${program}" VERBATIM)
  add_custom_target(build_${name}_fuzz ALL DEPENDS "${program}")

  set(options ${ARG_OPTIONS})
  if(ARG_SEEDS)
    list(JOIN ARG_SEEDS "," seeds)
    list(APPEND options "-seed_inputs=${seeds}")
  endif()
  if(NOT ARG_RUNS)
    set(ARG_RUNS 2000)
  endif()
  add_test(NAME fuzz/${name} COMMAND "${program}" -seed=1 -runs=${ARG_RUNS} ${options})
  add_custom_target(fuzz-${name} COMMAND "${program}" -max_total_time=600 ${options}
                    USES_TERMINAL VERBATIM)
  add_dependencies(fuzz-${name} build_${name}_fuzz)
endfunction()
