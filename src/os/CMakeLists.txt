add_layer(os POSIX USES base)
