add_cmocka_test(run)
add_cmocka_test(recording)
add_cmocka_test(plain)
