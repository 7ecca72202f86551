add_layer(commands POSIX USES cli learner solvers terminal text web)
