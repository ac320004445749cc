engine_sources += files()

subdir('import')
