add_layer(memory USES base)
