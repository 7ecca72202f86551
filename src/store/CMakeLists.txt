find_package(SQLite3 3.31)
set(BINGO_HAS_SQLITE ${SQLite3_FOUND} CACHE INTERNAL "Whether trace databases work in this build")

file(GLOB stock RELATIVE "${PROJECT_SOURCE_DIR}/traces" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/traces/*.sql")
embed_files(stock_text STOCK_QUERIES "${PROJECT_SOURCE_DIR}/traces" ${stock})
embed_files(schema_text SCHEMA "${CMAKE_CURRENT_SOURCE_DIR}" schema.sql schema_programs.sql views.sql)
add_layer(store USES os trace EXCEPT absent.c)
target_sources(bingo_store PRIVATE "${stock_text}" "${schema_text}")

# The page compiles those sources too, above a connection.h of its own.
target_sources(bingo_store PRIVATE native/header.c)
if(BINGO_HAS_SQLITE)
  target_sources(bingo_store PRIVATE native/batch.c native/connect.c native/statements.c)
  # By its paths, since the name of the imported target depends on the version of CMake.
  target_include_directories(bingo_store SYSTEM PUBLIC ${SQLite3_INCLUDE_DIRS})
  target_link_libraries(bingo_store PUBLIC ${SQLite3_LIBRARIES})
else()
  message(STATUS "Without SQLite's headers (libsqlite3-dev), bingo cannot use trace databases")
  target_sources(bingo_store PRIVATE absent.c)
endif()
