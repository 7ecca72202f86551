add_layer(check POSIX USES learner recognise workdir FOLDERS games output mistakes judge failure class)
