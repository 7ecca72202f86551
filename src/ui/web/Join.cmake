# A build script. It puts the STYLES and SCRIPTS into page/page.html, and writes that to OUTPUT.
#
# A page opened from a file cannot import its neighbours, so the modules become one: their imports
# and the word `export` go. Two modules must therefore not give one name to different things.
function(join result)
  foreach(path IN LISTS ARGN)
    file(READ "${path}" text)
    string(APPEND all "\n${text}")
  endforeach()
  set(${result} "${all}" PARENT_SCOPE)
endfunction()

join(style ${STYLES})
join(script ${SCRIPTS})
string(REGEX REPLACE "\nimport [^;]*;" "" script "${script}")
string(REPLACE "\nexport " "\n" script "${script}")

file(READ page/page.html page)
string(REPLACE "/* STYLES */" "${style}" page "${page}")
string(REPLACE "/* SCRIPTS */" "${script}" page "${page}")
file(WRITE "${OUTPUT}" "${page}")
