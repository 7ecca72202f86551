add_layer(memory USES base)
target_link_libraries(bingo_memory PUBLIC m)
