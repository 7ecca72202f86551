add_layer(game
  array.c cursor.c format.c game.c generate.c input.c line.c parser.c random.c rules.c text.c
  unicode.c)

# The tuned path.
target_sources(bingo_game PRIVATE regular.c regular_avx2.c regular_swar.c standings.c stream.c)
