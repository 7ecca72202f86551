add_layer(referee USES replay)
