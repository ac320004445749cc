front_end_sources += files('add.c', 'bring.c', 'desk.c', 'edit.c', 'files.c', 'keep.c', 'recruit.c', 'start.c')
