engine_sources += files(
  'alloc.c',
  'arena.c',
  'ascii.c',
  'buffer.c',
  'diag.c',
  'dice.c',
  'index.c',
  'match.c',
  'node.c',
  'notation.c',
  'number.c',
  'text.c',
)
