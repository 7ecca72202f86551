add_cmocka_test(frame bingo_cli)
