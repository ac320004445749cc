front_end_sources += files()
subdir('kit')
