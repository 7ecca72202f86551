add_layer(commands USES cli learner solvers terminal text web)
