add_layer(workdir POSIX USES os parse)
