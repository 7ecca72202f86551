# Small programs that the chapters run.
add_executable(five five.c)
add_executable(struct-copy struct_copy.c)
