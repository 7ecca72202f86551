add_cmocka_test(rules)
