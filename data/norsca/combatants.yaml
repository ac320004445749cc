# The army of Norsca, and a few enemies for it.
#
# EVERY PROFILE HERE IS A STAND-IN OF OUR OWN. The army list's own numbers were not open to us; if you have
# them, put entries of the same names in $XDG_DATA_HOME/shieldwall/norsca/combatants.yaml.
#
# What is left out is an ordinary human's: M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7, on a base of 25 mm, in ranks of five.
# Give a unit `shape: wedge` for the Svynfylking.

# Units
- {name: Bondi, models: 15, save: 6, notes: "The Great Fyrd: free farmers with spear, axe and shield."}
- {name: Great Fyrd, like: Bondi}
- {name: Huscarls, models: 15, ws: 4, s: 4, i: 4, ld: 8, save: 5, notes: "The Select Fyrd: a jarl's sworn men, in mail."}
- {name: Select Fyrd, like: Huscarls}
- {name: Thralls, models: 20, ws: 2, bs: 2, ld: 5}
- {name: Huntsmen, models: 10, bs: 4, missile: {range: 24, s: 3}, special: [scout]}
- {name: Shield Maidens, models: 10, ws: 4, i: 4, ld: 8, save: 5}
- {name: Berserkers, models: 10, ws: 4, bs: 0, s: 4, special: [frenzy]}
- {name: Ulfhednars, models: 6, m: 5, ws: 4, bs: 0, s: 4, t: 4, i: 4, special: [frenzy]}
- {name: Ogres, models: 3, m: 6, bs: 2, s: 4, t: 4, w: 3, i: 2, a: 3, save: 6, base: 40}
- {name: Dwarf Warriors, models: 15, m: 3, ws: 4, t: 4, i: 2, ld: 9, save: 4, special: [stubborn]}
- {name: Dwarf Berserkers, models: 10, m: 3, ws: 4, s: 4, t: 4, i: 2, ld: 9, special: [frenzy]}
- {name: Juten, models: 1, m: 6, s: 6, t: 5, w: 5, a: 4, ld: 9, base: 50, notes: A giant with an axe.}
- {name: Armoured Juten, like: Juten, save: 6, notes: A giant with an axe and light armour.}

# War machines. The engine and its crew are one model.
- {name: Ballista, models: 1, t: 5, w: 3, a: 2, base: 50, missile: {range: 48, s: 6}, special: [ballista]}
- {name: Catapult, models: 1, t: 5, w: 3, a: 3, base: 50, missile: {range: 60, s: 4}, special: [catapult]}

# Characters. Give one `joins: UNIT` to lead it. Blessings, runes and spells are conditions.
- {name: Jarl, models: 1, ws: 6, bs: 4, s: 4, t: 4, w: 3, i: 6, a: 4, ld: 9, save: 4, special: [character, general]}
- {name: Hero, models: 1, ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 3, ld: 8, save: 4, special: [character]}
- name: Godi
  models: 1
  ws: 4
  s: 4
  t: 4
  w: 2
  i: 4
  a: 2
  ld: 8
  save: 6
  special: [character]
  notes: A priest, whose blessings are the conditions "blessed" and "emboldened".
- name: Wizard
  models: 1
  w: 2
  special: [character]
  notes: Spells are the conditions "cursed", "fogbound" and "daunted", or plain damage.
- name: Runecarver
  models: 1
  ws: 4
  t: 4
  w: 2
  ld: 8
  save: 6
  special: [character]
  notes: Runes are the conditions "keen runes" and "warded".
- name: Shamaness
  models: 1
  w: 2
  i: 4
  ld: 8
  special: [character]
  notes: Spells are the conditions "bear spirit" and "daunted".

# Southerners
- {name: Spearmen, models: 20, save: 5}
- {name: Swordsmen, models: 15, ws: 4, i: 4, save: 5}
- {name: Crossbowmen, models: 10, width: 10, missile: {range: 30, s: 4}}
- {name: Knights, models: 5, m: 7, ws: 4, s: 4, ld: 8, save: 2}
- {name: Captain, like: Hero}
