front_end_sources += files()
