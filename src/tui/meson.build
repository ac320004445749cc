front_end_sources += files('play.c')
subdir('kit')
subdir('screens')
subdir('battle')
