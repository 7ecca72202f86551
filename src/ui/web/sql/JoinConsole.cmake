# A build script. It joins the console's two scripts, in the current folder, for build.js.
cmake_minimum_required(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/../JoinScript.cmake")

foreach(entry start worker)
  join_script("${CMAKE_CURRENT_LIST_DIR}/${entry}.js" text)
  file(WRITE "console_${entry}.js" "(() => {\n\"use strict\";\n${text}\n})();")
endforeach()
