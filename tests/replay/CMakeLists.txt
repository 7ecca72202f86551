add_cmocka_test(state bingo_player)
add_cmocka_test(narrate bingo_replay)
