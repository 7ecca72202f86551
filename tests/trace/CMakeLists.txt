add_cmocka_test(run scarce_memory)
add_cmocka_test(recording scarce_memory)
