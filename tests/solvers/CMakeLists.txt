add_cmocka_test(versions scarce_memory)
add_cmocka_test(pitfalls)
add_cmocka_test(fold bingo_replay -Wl,--wrap=run_alloc)
