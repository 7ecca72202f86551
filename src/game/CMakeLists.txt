add_layer(game
  array.c cursor.c format.c game.c generate.c input.c line.c parser.c random.c rules.c text.c
  unicode.c)
