include(AddFuzzTest.cmake)

set(traces "${PROJECT_SOURCE_DIR}/traces")
add_fuzz_test(parser LINK ../parse/readers.c bingo_parse bingo_game bingo_base OPTIONS -max_len=9000
              SEEDS "${traces}/full-size.txt" "${traces}/three-boards.txt" "${traces}/tiny.txt")
add_fuzz_test(shared_events OPTIONS -max_len=800 "-dict=${CMAKE_CURRENT_SOURCE_DIR}/shared_events.dict"
              LINK ../../src/learner/solver/crash.c ../../src/learner/sanitizer_log.c
                   bingo_store bingo_player bingo_referee bingo_replay bingo_trace bingo_memory bingo_game bingo_os bingo_base)

# The reader of a program's log needs no libdw: the fuzzer makes up the program.
file(GLOB reader CONFIGURE_DEPENDS ../../src/learner/recorder/follow_*.c
     ../../src/learner/recorder/story_*.c)
foreach(name IN ITEMS ../activity debug_info fault_story leaks log_reader repeats reader_state source_text)
  list(APPEND reader ../../src/learner/recorder/${name}.c)
endforeach()
add_fuzz_test(program_log LINK ${reader} bingo_trace bingo_memory bingo_game bingo_base
              OPTIONS -max_len=600)

if(BINGO_HAS_SQLITE)
  add_fuzz_test(database LINK ../memory/read_all.c bingo_store bingo_player bingo_referee bingo_replay bingo_trace bingo_memory bingo_game bingo_os bingo_base "${SQLite3_LIBRARY}"
                SEEDS "${PROJECT_SOURCE_DIR}/tests/store/format-1.db"
                      "${PROJECT_SOURCE_DIR}/tests/store/format-2.db" RUNS 100)
else()
  add_skipped_test(fuzz/database SQLite)
endif()
