# embed_files(RESULT SYMBOL FOLDER FILE...) copies files into the program. It sets RESULT to a C
# file that defines `const EmbeddedFile SYMBOL[]` (see base/embedded.h), named as given from FOLDER.
#
# The build runs this same file as a script to write that C file.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_files result symbol folder)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
    list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE paths)
    list(JOIN ARGN "|" names)
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DSYMBOL=${symbol}" "-DFOLDER=${folder}"
              "-DNAMES=${names}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${paths} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Embedding ${symbol}"
      VERBATIM)
    set(${result} "${output}" PARENT_SCOPE)
  endfunction()
  return()
endif()

string(REPLACE "|" ";" names "${NAMES}")
set(count 0)
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  set(array "${SYMBOL}_${count}")
  string(APPEND arrays "const unsigned char ${array}[] = {${bytes}0};\n")
  string(APPEND entries "    {\"${name}\", (const char *)${array}, sizeof ${array} - 1},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n${arrays}"
     "const EmbeddedFile ${SYMBOL}[] = {\n${entries}    {NULL, NULL, 0},\n};\n")
