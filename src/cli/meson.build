front_end_sources += files(
  'arguments.c',
  'cli.c',
  'inspect.c',
  'interrupt.c',
  'output.c',
  'roll.c',
  'run.c',
  'usage.c',
)
