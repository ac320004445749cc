engine_sources += files(
  'disk.c',
  'encoding.c',
  'file.c',
  'json.c',
  'library.c',
  'path.c',
  'save/glance.c',
  'save/history.c',
  'save/journal.c',
  'save/keeper.c',
  'save/places.c',
  'save/savefile.c',
  'session.c',
  'system.c',
  'yaml/mend.c',
  'yaml/read.c',
  'yaml/tree.c',
  'yaml/write.c',
)

subdir('import')
