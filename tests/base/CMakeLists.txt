add_cmocka_test(text scarce_memory)
