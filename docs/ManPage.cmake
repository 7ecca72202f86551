# cmake -DBINGO=PROGRAM -DPAGE=FILE -P ManPage.cmake
# Writes the man page from what the program's own --help prints, so the two cannot differ.

# ask(VARIABLE WORD...) holds what bingo prints, as text that roff leaves alone.
function(ask variable)
  execute_process(COMMAND "${BINGO}" ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "`" "\\(ga" text "${text}")
  string(REPLACE "\n." "\n\\&." text "${text}")
  string(STRIP "${text}" text)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

ask(version --version)
ask(overview --help)
string(REGEX MATCH "^[^\n]*" description "${overview}")
string(REGEX MATCH "\nCommands:(\n [^\n]*)*" listing "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" names "${listing}")

foreach(name IN LISTS names)
  string(STRIP "${name}" name)
  ask(help ${name} --help)
  if(NOT help MATCHES "^(.*)\n\nUsage: bingo ${name} ?([^\n]*)(.*)\nOptions:(.*)\n\nExamples:(.*)$")
    message(FATAL_ERROR "The help of 'bingo ${name}' has a form that this script does not know")
  endif()
  set(usage "\\fBbingo ${name}\\fR ${CMAKE_MATCH_2}")
  set(details "${CMAKE_MATCH_1}${CMAKE_MATCH_3}")
  set(options "${CMAKE_MATCH_4}")
  set(examples "${CMAKE_MATCH_5}")
  string(STRIP "${details}" details)
  string(REPLACE "\n\n" "\n.PP\n" details "${details}")
  string(REGEX REPLACE "\n  ([^ ]+ ?[^ ]*) +" "\n.TP\n.B \\1\n" options "${options}")
  string(APPEND synopsis "${usage}\n.br\n")
  string(APPEND commands ".SS ${name}\n${usage}\n.PP\n${details}${options}\n"
                         ".PP\nExamples:\n.EX${examples}\n.EE\n")
endforeach()

configure_file("${CMAKE_CURRENT_LIST_DIR}/bingo.1.in" "${PAGE}" @ONLY)
file(TOUCH "${PAGE}")
