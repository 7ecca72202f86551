add_layer(parse USES game FOLDERS fast)
