add_layer(player USES referee)
