front_end_sources += files('compose.c', 'dialog.c', 'draw.c', 'editor.c', 'form.c', 'keyboard.c', 'picker.c', 'terminal.c')
