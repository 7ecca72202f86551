find_package(SQLite3 3.31)
set(BINGO_HAS_SQLITE ${SQLite3_FOUND} CACHE INTERNAL "Whether trace databases work in this build")

file(GLOB stock RELATIVE "${PROJECT_SOURCE_DIR}/traces" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/traces/*.sql")
embed_files(stock_text STOCK_QUERIES "${PROJECT_SOURCE_DIR}/traces" ${stock})
set(with_sqlite batch.c database.c find.c load.c open.c query.c row.c write.c)
add_layer(store POSIX USES os trace EXCEPT absent.c ${with_sqlite})
target_sources(bingo_store PRIVATE "${stock_text}")

if(BINGO_HAS_SQLITE)
  embed_files(schema_text SCHEMA "${CMAKE_CURRENT_SOURCE_DIR}" schema.sql)
  target_sources(bingo_store PRIVATE ${with_sqlite} "${schema_text}")
  target_link_libraries(bingo_store PUBLIC SQLite::SQLite3)
else()
  message(STATUS "Without SQLite's headers (libsqlite3-dev), bingo cannot use trace databases")
  target_sources(bingo_store PRIVATE absent.c)
endif()
