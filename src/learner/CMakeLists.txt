add_layer(learner POSIX USES trace workdir FOLDERS recorder)

# What a learner's solver is compiled with is carried as text.
embed_files(runtime_text RUNTIME_FILES "${PROJECT_SOURCE_DIR}/src"
  learner/runtime/runtime.c learner/runtime/runtime.h learner/runtime/runtime_main.c
  learner/runtime/shared_events.h learner/runtime/sanitizer.h
  base/allocate.c base/allocate.h
  base/array.c base/array.h base/minmax.h base/text.c base/text.h game/game.h game/game_types.h game/rules.c game/rules.h
  trace/bingo.h trace/bingo_plain.h trace/escape.c trace/escape.h trace/event.c trace/event.h trace/recorder.c
  trace/macro_calls.h trace/run.c trace/run.h trace/runner.h)
target_sources(bingo_learner PRIVATE "${runtime_text}")

# Nothing links this. It is built so that the warnings and the linter see it.
add_library(bingo_runtime OBJECT runtime/runtime.c runtime/runtime_main.c)
target_link_libraries(bingo_runtime PRIVATE bingo_learner)
