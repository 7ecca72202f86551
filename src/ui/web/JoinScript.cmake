# join_script(ENTRY RESULT) sets RESULT to the JavaScript module ENTRY and all that it imports.
#
# A page opened from a file cannot import its neighbours, so the modules become one: their imports
# and the word `export` go. Two modules must therefore not give one name to different things.
# Indents, and comments that start a line, go too. So no string may depend on them.
cmake_minimum_required(VERSION 3.20)

# From /* to the first */.
set(BLOCK_COMMENT "/[*][^*]*[*]+([^/*][^*]*[*]+)*/")

# Rewrites each character in VARIABLE that is not ASCII as BEFORE, four hexadecimal digits and
# AFTER. One such character would make a browser decode the whole page more slowly.
function(spell_in_ascii variable before after)
  set(text "${${variable}}")
  while(text MATCHES "[^\t\r\n -~]+")
    set(characters "${CMAKE_MATCH_0}")
    string(JSON array SET "[]" 0 "\"${characters}\"") # JSON spells them as \uXXXX.
    string(REGEX MATCHALL "[0-9a-f]+" codes "${array}")
    list(JOIN codes "${after}${before}" spelling)
    string(REPLACE "${characters}" "${before}${spelling}${after}" text "${text}")
  endwhile()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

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

function(join_script entry result)
  set(joined "")
  set(script "")
  join_module("${entry}")
  string(REGEX REPLACE "\n +" "\n" script "${script}")
  string(REGEX REPLACE "\n//[^\n]*" "" script "${script}")
  string(REGEX REPLACE "\n${BLOCK_COMMENT}" "\n" script "${script}")
  string(REGEX REPLACE "\n\n+" "\n" script "${script}")
  string(REGEX REPLACE "\nimport [^;]*;" "" script "${script}")
  string(REPLACE "\nexport " "\n" script "${script}")
  spell_in_ascii(script "\\u" "")
  set(${result} "${script}" PARENT_SCOPE)
endfunction()
