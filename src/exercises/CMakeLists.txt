add_layer(exercises POSIX USES check learner referee solvers store)

file(GLOB course RELATIVE "${PROJECT_SOURCE_DIR}/chapters" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/chapters/exercises/[!.]*.c"
     "${PROJECT_SOURCE_DIR}/chapters/exercises/[!.]*.sql"
     "${PROJECT_SOURCE_DIR}/chapters/solutions/[!.]*.sql"
     "${PROJECT_SOURCE_DIR}/chapters/briefs/[!.]*.txt")
embed_files(course_text COURSE_FILES "${PROJECT_SOURCE_DIR}/chapters" ${course})
target_sources(bingo_exercises PRIVATE "${course_text}")
