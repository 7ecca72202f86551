include(AddFuzzTest.cmake)

set(traces "${PROJECT_SOURCE_DIR}/traces")
add_fuzz_test(parser LINK ../game/readers.c bingo_game OPTIONS -max_len=9000
              SEEDS "${traces}/full-size.txt" "${traces}/three-boards.txt" "${traces}/tiny.txt")
add_fuzz_test(mailbox OPTIONS -max_len=800 "-dict=${CMAKE_CURRENT_SOURCE_DIR}/mailbox.dict"
              LINK ../../src/coach/own/autopsy.c ../../src/coach/own/report.c ../../src/coach/file.c
                   bingo_store bingo_replay bingo_trace bingo_game)

if(BINGO_HAS_SQLITE)
  add_fuzz_test(database LINK bingo_store bingo_replay bingo_trace bingo_game "${SQLite3_LIBRARY}"
                SEEDS "${PROJECT_SOURCE_DIR}/tests/store/format-1.db" RUNS 100)
else()
  add_skipped_test(fuzz/database SQLite)
endif()
