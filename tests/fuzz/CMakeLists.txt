include(AddFuzzTest.cmake)

set(traces "${PROJECT_SOURCE_DIR}/traces")
add_fuzz_test(parser LINK ../game/readers.c bingo_game OPTIONS -max_len=9000
              SEEDS "${traces}/full-size.txt" "${traces}/three-boards.txt" "${traces}/tiny.txt")
