unit_sources += files(
  'generic.c',
)
