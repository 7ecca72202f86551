add_cmocka_test(file bingo_os)
