add_cmocka_test(state bingo_player)
