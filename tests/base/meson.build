unit_sources += files(
  'arena.c',
  'buffer.c',
  'diag.c',
  'dice.c',
  'index.c',
  'match.c',
  'node.c',
  'number.c',
  'text.c',
)
