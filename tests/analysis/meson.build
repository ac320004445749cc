unit_sources += files(
  'forecast.c',
  'odds.c',
)
