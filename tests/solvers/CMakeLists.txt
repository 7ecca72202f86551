add_cmocka_test(versions)
add_cmocka_test(pitfalls)
add_cmocka_test(fold bingo_player -Wl,--wrap=run_alloc)
