add_layer(workdir USES os parse)
