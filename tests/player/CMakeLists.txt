add_cmocka_test(guide bingo_player)
