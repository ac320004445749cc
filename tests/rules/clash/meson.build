unit_sources += files(
  'attack.c',
  'clash.c',
  'field.c',
  'health.c',
  'round.c',
  'state.c',
  'tactics.c',
  'terrain.c',
  'view.c',
)
