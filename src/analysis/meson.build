engine_sources += files(
  'branches.c',
  'forecast.c',
  'margin.c',
  'odds.c',
  'odds_text.c',
  'outlook.c',
  'playout.c',
)
