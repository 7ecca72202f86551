add_layer(game USES base)
