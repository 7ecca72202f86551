add_layer(recognise POSIX USES learner referee)
