# A build script. It puts the STYLES, and page/main.js with all that it imports, into
# page/page.html, and writes that to OUTPUT.
cmake_minimum_required(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/JoinScript.cmake")

join_script(page/main.js script)
foreach(path IN LISTS STYLES)
  file(READ "${path}" text)
  string(APPEND style "\n${text}")
endforeach()
string(REGEX REPLACE "\n *(${BLOCK_COMMENT})?" "\n" style "${style}")
spell_in_ascii(style "\\" " ")

file(READ page/page.html page)
spell_in_ascii(page "&#x" ";")
string(REPLACE "/* STYLES */" "${style}" page "${page}")
string(REPLACE "/* SCRIPTS */" "${script}" page "${page}")
file(WRITE "${OUTPUT}" "${page}")
