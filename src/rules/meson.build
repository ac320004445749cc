engine_sources += files('games.c')

subdir('vikings')
subdir('labyrinth')
subdir('norsca')
subdir('clash')
subdir('generic')
