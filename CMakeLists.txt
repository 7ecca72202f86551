cmake_minimum_required(VERSION 3.20)
project(bingo VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "A teaching kit that shows where a bingo solver first goes wrong")

option(BINGO_WERROR "Treat warnings as errors, as CI does" OFF)
option(BINGO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BINGO_COVERAGE "Count the branches that run, for gcovr" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wformat=2)
add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
if(BINGO_WERROR)
  add_compile_options(-Werror)
endif()
if(BINGO_SANITIZE)
  add_compile_options(-g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(BINGO_COVERAGE)
  add_compile_options(--coverage)
  add_link_options(--coverage)
endif()

include(GNUInstallDirs)
include(src/Embed.cmake)

# add_layer(NAME [USES LAYER...] [FOLDERS FOLDER...] [EXCEPT FILE...]) builds the C files of
# the current folder, and of FOLDERS within it, as the library bingo_NAME.
function(add_layer name)
  cmake_parse_arguments(ARG "" "" "USES;FOLDERS;EXCEPT" ${ARGN})
  list(TRANSFORM ARG_FOLDERS APPEND "/*.c")
  file(GLOB sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.c ${ARG_FOLDERS})
  list(REMOVE_ITEM sources ${ARG_EXCEPT})
  list(TRANSFORM ARG_USES PREPEND bingo_)
  add_library(bingo_${name} STATIC ${sources})
  target_include_directories(bingo_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(bingo_${name} PUBLIC ${ARG_USES})
endfunction()

# The layers. Each includes only from those before it. docs/architecture.md gives each one's job.
set(LAYERS
  base os game parse memory trace solvers replay referee player store workdir learner recognise
  check exercises ui/print ui/text ui/terminal ui/web cli cli/commands)
foreach(layer IN LISTS LAYERS)
  add_subdirectory(src/${layer})
endforeach()

add_subdirectory(chapters/examples)
add_subdirectory(docs)

enable_testing()
add_subdirectory(tests)

# bingo holds all that it needs. The sample games are installed for people to try it on.
install(DIRECTORY traces/ DESTINATION "${CMAKE_INSTALL_DATADIR}/bingo"
        FILES_MATCHING PATTERN "*.txt" PATTERN "*.sql")

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(FILE_PROGRAM file)
if(DPKG_SHLIBDEPS AND FILE_PROGRAM)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The bingo project")
set(CPACK_PACKAGE_DESCRIPTION "Records bingo solvers in SQLite, and replays them step by step.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev") # For a learner's own solver.
include(CPack)
