set(with_libdw recorder/dwarf_code.c recorder/dwarf_types.c recorder/elf_file.c recorder/instrument.c)
add_layer(learner USES trace workdir FOLDERS recorder solver
          EXCEPT recorder/absent.c ${with_libdw})

# What a learner's solver is compiled with is carried as text.
embed_files(runtime_text RUNTIME_FILES "${PROJECT_SOURCE_DIR}/src"
  learner/runtime/runtime.c learner/runtime/runtime.h learner/runtime/runtime_main.c
  learner/runtime/shared_events.h learner/runtime/sanitizer.h learner/runtime/observer.h
  learner/runtime/seen_results.h
  base/allocate.c base/allocate.h
  base/array.c base/array.h base/minmax.h base/text.c base/text.h game/game.h game/game_types.h game/rules.c game/rules.h
  trace/bingo.h trace/bingo_plain.h trace/escape.c trace/escape.h trace/event.c trace/event.h trace/recorder.c
  trace/macro_calls.h trace/runner.c trace/run.h trace/runner.h)
target_sources(bingo_learner PRIVATE "${runtime_text}")

# Nothing links this. It is built so that the warnings and the linter see it.
add_library(bingo_runtime OBJECT runtime/runtime.c runtime/runtime_main.c)
target_link_libraries(bingo_runtime PRIVATE bingo_learner)

# The recorder of programs. libdw is linked statically where it can be, so a copied bingo runs.
option(BINGO_RECORDER "Build the recorder of programs, if libdw is there" ON)
find_path(LIBDW_INCLUDE elfutils/libdw.h)
find_library(LIBDW NAMES libdw.a dw)
find_library(LIBELF NAMES libelf.a elf)
find_library(LIBZ NAMES libz.a z)
find_library(LIBZSTD NAMES libzstd.a zstd) # Newer builds of libelf need it.
set(BINGO_HAS_RECORDER OFF CACHE INTERNAL "Whether this build can record programs")
if(NOT BINGO_RECORDER OR NOT LIBDW_INCLUDE OR NOT LIBDW OR NOT LIBELF OR NOT LIBZ
   OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux
   OR NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
  message(STATUS "Without Linux and libdw's headers (libdw-dev), bingo cannot record programs")
  target_sources(bingo_learner PRIVATE recorder/absent.c)
  return()
endif()
set(BINGO_HAS_RECORDER ON CACHE INTERNAL "Whether this build can record programs")
target_link_libraries(bingo_learner PRIVATE "${LIBDW}" "${LIBELF}" "${LIBZ}")
if(LIBZSTD)
  target_link_libraries(bingo_learner PRIVATE "${LIBZSTD}")
endif()

# The hooks are carried as one object file, so that recording a program need not compile them.
# None of this build's own flags, such as its sanitizers, apply to it.
file(GLOB hook_sources CONFIGURE_DEPENDS hooks/*.c)
file(GLOB hook_headers CONFIGURE_DEPENDS hooks/*.h)
add_custom_command(
  OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/hooks.o"
  COMMAND "${CMAKE_C_COMPILER}" -std=c11 -D_DEFAULT_SOURCE -U_FORTIFY_SOURCE -O2 -fno-pie -no-pie
          -ffreestanding -fasynchronous-unwind-tables -fno-stack-protector -nostdlib -r
          -Wno-unused-command-line-argument -I "${PROJECT_SOURCE_DIR}/src" ${hook_sources} -o hooks.o
  DEPENDS ${hook_sources} ${hook_headers} runtime/observer.h ../trace/event.h
  COMMENT "Building the hooks of recorded programs"
  VERBATIM)
embed_files(hooks_text HOOKS_OBJECT "${CMAKE_CURRENT_BINARY_DIR}" hooks.o)
target_sources(bingo_learner PRIVATE ${with_libdw} "${hooks_text}")

# Nothing links this either.
add_library(bingo_hooks OBJECT ${hook_sources})
target_link_libraries(bingo_hooks PRIVATE bingo_learner)
