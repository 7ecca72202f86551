add_cmocka_test(navigate bingo_player)
add_cmocka_test(player bingo_player)
