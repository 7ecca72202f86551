# A test for each command, run as a user runs it. Most need a database, and many a compiler.
file(GLOB tests RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *_test.c)
foreach(test IN LISTS tests)
  string(REPLACE _test.c "" name "${test}")
  add_compiling_test(${name})
endforeach()
