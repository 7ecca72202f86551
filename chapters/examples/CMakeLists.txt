# Small programs that the chapters run.
add_executable(five five.c)
add_executable(struct-copy struct_copy.c)
add_executable(day4 day4.c)
