add_layer(game USES base)

embed_files(samples SAMPLE_GAMES "${PROJECT_SOURCE_DIR}/traces"
            tiny.txt classroom.txt three-boards.txt full-size.txt nobody-wins.txt)
target_sources(bingo_game PRIVATE "${samples}")
