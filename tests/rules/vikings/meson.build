unit_sources += files(
  'arms.c',
  'attack.c',
  'body.c',
  'field.c',
  'manoeuvre.c',
  'order.c',
  'roll.c',
  'stunt.c',
  'tactics.c',
  'view.c',
  'vikings.c',
  'wall.c',
)
