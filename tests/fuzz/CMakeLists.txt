include(AddFuzzTest.cmake)

set(traces "${PROJECT_SOURCE_DIR}/traces")
add_fuzz_test(parser LINK ../game/readers.c bingo_game OPTIONS -max_len=9000
              SEEDS "${traces}/full-size.txt" "${traces}/three-boards.txt" "${traces}/tiny.txt")
add_fuzz_test(mailbox OPTIONS -max_len=800 "-dict=${CMAKE_CURRENT_SOURCE_DIR}/mailbox.dict"
              LINK ../../src/coach/own/autopsy.c ../../src/coach/own/report.c ../../src/coach/file.c
                   ../../src/coach/interrupt.c bingo_replay bingo_trace bingo_game)
