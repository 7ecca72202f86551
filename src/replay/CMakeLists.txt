add_layer(replay USES trace)
