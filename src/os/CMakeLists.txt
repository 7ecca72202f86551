add_layer(os USES base)
