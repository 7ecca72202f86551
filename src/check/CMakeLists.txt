add_layer(check POSIX USES workdir)
