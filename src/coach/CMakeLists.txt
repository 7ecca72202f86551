add_layer(coach POSIX
  process.c
  scratch.c
)
target_link_libraries(bingo_coach PUBLIC bingo_game)

# A learner's own solver. What it is compiled with is carried as text.
embed_files(guest_text GUEST_FILES "${PROJECT_SOURCE_DIR}/src"
  coach/own/guest.c coach/own/guest.h coach/own/guest_main.c coach/own/mailbox.h
  coach/own/sanitizer.h
  game/array.c game/array.h game/game.h game/rules.c game/rules.h game/text.c game/text.h
  trace/bingo.h trace/escape.c trace/escape.h trace/event.c trace/event.h trace/report.c
  trace/report.h trace/run.c trace/run.h trace/runner.h)
target_sources(bingo_coach PRIVATE
  file.c own/autopsy.c own/build.c own/play.c own/report.c "${guest_text}")
# Nothing links this. It is built so that the warnings and the linter see it.
add_library(bingo_guest OBJECT own/guest.c own/guest_main.c)
target_link_libraries(bingo_guest PRIVATE bingo_coach)

# The exercises.
file(GLOB course RELATIVE "${PROJECT_SOURCE_DIR}/chapters" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/chapters/exercises/[!.]*.c"
     "${PROJECT_SOURCE_DIR}/chapters/exercises/[!.]*.sql"
     "${PROJECT_SOURCE_DIR}/chapters/solutions/[!.]*.sql"
     "${PROJECT_SOURCE_DIR}/chapters/briefs/[!.]*.txt")
embed_files(course_text COURSE_FILES "${PROJECT_SOURCE_DIR}/chapters" ${course})
target_sources(bingo_coach PRIVATE
  learn/course.c learn/drill.c learn/exercise.c learn/grade.c learn/grade_query.c
  learn/grade_solver.c learn/workbook.c "${course_text}")
target_link_libraries(bingo_coach PUBLIC bingo_replay bingo_solvers bingo_store)

# Checking a program in any language, and the known mistakes.
target_sources(bingo_coach PRIVATE
  check/aim.c check/catalogue.c check/check.c check/deal.c check/diagnose.c check/failure.c
  check/locate.c check/mirror.c check/model.c check/readout.c check/shrink.c check/stage.c
  check/tally.c check/token.c check/trial.c)
