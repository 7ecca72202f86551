add_layer(cli USES recognise solvers terminal text web EXCEPT main.c one_solver.c out_of_memory.c)
find_package(Iconv REQUIRED) # It is part of the C library, except on macOS.
target_link_libraries(bingo_cli PRIVATE Iconv::Iconv)

add_executable(bingo main.c out_of_memory.c)
target_compile_definitions(bingo PRIVATE BINGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(bingo PRIVATE bingo_commands)
install(TARGETS bingo)

# A program for each solver. It links no other, so it builds even while another is broken.
add_library(one_solver OBJECT one_solver.c out_of_memory.c command.c game_file.c load.c record.c)
target_link_libraries(one_solver PUBLIC bingo_parse bingo_print bingo_store Iconv::Iconv)
foreach(name IN LISTS SOLVER_NAMES)
  add_solver_library(only_${name} ${name})
  add_executable(${name})
  target_link_libraries(${name} PRIVATE one_solver only_${name})
endforeach()
