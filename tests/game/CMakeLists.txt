add_cmocka_test(text scarce_memory)
add_cmocka_test(rules scarce_memory)
add_cmocka_test(spellings scarce_memory)
add_cmocka_test(refusals)
