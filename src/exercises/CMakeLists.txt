add_layer(exercises USES check learner parse recognise referee solvers store workdir)

set(patterns exercises/[!.]*.c exercises/[!.]*.sql solutions/[!.]*.c solutions/[!.]*.sql
             briefs/[!.]*.txt probes/[!.]*.c cases/*/[!.]*)
list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/chapters/")
file(GLOB course RELATIVE "${PROJECT_SOURCE_DIR}/chapters" CONFIGURE_DEPENDS ${patterns})
embed_files(course_text COURSE_FILES "${PROJECT_SOURCE_DIR}/chapters" ${course})
target_sources(bingo_exercises PRIVATE "${course_text}")

# The names of the chapters, as a list of C strings.
file(GLOB chapters RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/chapters/[0-9][0-9]-*.md")
list(JOIN chapters "\",\"" chapters)
set_source_files_properties(course.c PROPERTIES COMPILE_DEFINITIONS "CHAPTERS=\"${chapters}\"")
