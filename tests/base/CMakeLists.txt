add_cmocka_test(text)
