unit_sources += files(
  'armies.c',
  'charge.c',
  'combat.c',
  'layout.c',
  'movement.c',
  'picture.c',
  'result.c',
  'screen.c',
  'shooting.c',
  'tactics.c',
  'unit.c',
)
