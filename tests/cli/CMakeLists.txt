add_cmocka_test(frame bingo_cli)
add_cmocka_test(solve)
if(NOT BINGO_SANITIZE) # AddressSanitizer cannot start under a cap on memory.
  add_cmocka_test(limits)
endif()
add_subdirectory(commands)
