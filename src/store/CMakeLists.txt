find_package(SQLite3 3.31)
set(BINGO_HAS_SQLITE ${SQLite3_FOUND} CACHE INTERNAL "Whether trace databases work in this build")

file(GLOB stock RELATIVE "${PROJECT_SOURCE_DIR}/traces" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/traces/*.sql")
embed_files(stock_text STOCK_QUERIES "${PROJECT_SOURCE_DIR}/traces" ${stock})
add_layer(store POSIX header.c interrupt.c stock.c "${stock_text}")
target_link_libraries(bingo_store PUBLIC bingo_trace)

if(BINGO_HAS_SQLITE)
  embed_files(schema_text SCHEMA "${CMAKE_CURRENT_SOURCE_DIR}" schema.sql)
  target_sources(bingo_store PRIVATE
    batch.c database.c find.c load.c open.c query.c row.c write.c "${schema_text}")
  target_link_libraries(bingo_store PUBLIC SQLite::SQLite3)
else()
  message(STATUS "Without SQLite's headers (libsqlite3-dev), bingo cannot use trace databases")
  target_sources(bingo_store PRIVATE absent.c)
endif()
