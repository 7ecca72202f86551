add_layer(print USES game os)

# Linked statically where that can be, so that a copied bingo runs on a machine without it.
find_path(JANSSON_INCLUDE_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY NAMES libjansson.a jansson REQUIRED)
target_include_directories(bingo_print SYSTEM PUBLIC "${JANSSON_INCLUDE_DIR}")
target_link_libraries(bingo_print PUBLIC "${JANSSON_LIBRARY}")
