add_layer(recognise USES learner referee)
