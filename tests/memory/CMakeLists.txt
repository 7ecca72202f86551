add_library(sample_program STATIC sample_program.c read_all.c)
target_link_libraries(sample_program PUBLIC bingo_trace)

add_cmocka_test(values sample_program)
add_cmocka_test(property sample_program)
