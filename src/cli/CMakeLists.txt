# What bingo and the one-solver programs share.
add_layer(cli POSIX USES parse print store EXCEPT main.c one_solver.c out_of_memory.c)
find_package(Iconv REQUIRED) # It is part of the C library, except on macOS.
target_link_libraries(bingo_cli PRIVATE Iconv::Iconv)

add_executable(bingo main.c out_of_memory.c)
target_compile_definitions(bingo PRIVATE BINGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(bingo PRIVATE bingo_commands)
install(TARGETS bingo)

# A program for each solver. It links no other, so it builds even while another is broken.
add_library(one_solver OBJECT one_solver.c out_of_memory.c)
target_link_libraries(one_solver PUBLIC bingo_cli)
foreach(name IN LISTS SOLVER_NAMES)
  add_solver_library(only_${name} ${name})
  add_executable(${name} $<TARGET_OBJECTS:one_solver>)
  target_link_libraries(${name} PRIVATE bingo_cli only_${name})
endforeach()
