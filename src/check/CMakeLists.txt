add_layer(check USES learner recognise workdir FOLDERS games output mistakes judge failure class)
