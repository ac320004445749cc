fs = import('fs')

foreach page : [
  'shieldwall.1',
  'shieldwall.5',
  'shieldwall-clash.7',
  'shieldwall-generic.7',
  'shieldwall-import.7',
  'shieldwall-keys.7',
  'shieldwall-labyrinth.7',
  'shieldwall-norsca.7',
  'shieldwall-speed.7',
  'shieldwall-vikings.7',
]
  if fs.exists(page)
    install_man(page)
  endif
endforeach
