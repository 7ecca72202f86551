# A build script. It puts the STYLES, and page/main.js with all that it imports, into
# page/page.html, and writes that to OUTPUT.
#
# A page opened from a file cannot import its neighbours, so the modules become one: their imports
# and the word `export` go. Two modules must therefore not give one name to different things.
cmake_minimum_required(VERSION 3.20)

# Appends a module to `script`, after those that it imports, unless it is in `joined` already.
function(join_module path)
  if(path IN_LIST joined)
    return()
  endif()
  list(APPEND joined "${path}")
  file(READ "${path}" text)
  cmake_path(GET path PARENT_PATH folder)
  string(REGEX MATCHALL "\nimport [^\"]*\"[^\"]+\"" imports "\n${text}")
  foreach(import IN LISTS imports)
    string(REGEX REPLACE ".*\"([^\"]+)\"" "\\1" name "${import}")
    cmake_path(SET imported NORMALIZE "${folder}/${name}")
    join_module("${imported}")
  endforeach()
  set(joined "${joined}" PARENT_SCOPE)
  set(script "${script}\n${text}" PARENT_SCOPE)
endfunction()

join_module(page/main.js)
string(REGEX REPLACE "\nimport [^;]*;" "" script "${script}")
string(REPLACE "\nexport " "\n" script "${script}")

foreach(path IN LISTS STYLES)
  file(READ "${path}" text)
  string(APPEND style "\n${text}")
endforeach()

file(READ page/page.html page)
string(REPLACE "/* STYLES */" "${style}" page "${page}")
string(REPLACE "/* SCRIPTS */" "${script}" page "${page}")
file(WRITE "${OUTPUT}" "${page}")
