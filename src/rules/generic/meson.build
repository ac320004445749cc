engine_sources += files('generic.c')
