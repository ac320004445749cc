unit_sources += files(
  'attack.c',
  'initiative.c',
  'labyrinth.c',
  'morale.c',
  'skirmish.c',
  'state.c',
  'tactics.c',
  'view.c',
  'wall.c',
)
