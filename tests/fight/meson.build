unit_sources += files(
  'attempt.c',
  'change.c',
  'describe.c',
  'formation.c',
  'muster.c',
  'parse.c',
  'turn.c',
  'wall.c',
)
