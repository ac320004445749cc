unit_sources += files(
  'kit/draw.c',
  'kit/editor.c',
  'kit/picker.c',
  'kit/terminal.c',
  'monkey.c',
  'play.c',
  'screens/screens.c',
)
