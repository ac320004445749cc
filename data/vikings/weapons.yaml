# Weapons for Age of Vikings. `base` is the skill of the untrained.
#
# The base skills of the first group are the game's. Every other number in this file is our own, in the range
# usual for the d100 family: check them against your rulebook, and put corrections in
# $XDG_DATA_HOME/shieldwall/vikings/weapons.yaml. Lengths and short ranges are in metres.

- {name: knife, base: 15, damage: 1D4+1, type: impaling, max-hp: 6, length: 0.2}
- {name: sax, base: 10, damage: 1D6+1, type: slashing, max-hp: 10, length: 0.5}
- {name: broadsword, base: 10, damage: 1D8+1, type: slashing, max-hp: 12, length: 0.9}
- {name: battle axe, base: 10, damage: 1D8+2, type: slashing, max-hp: 8, length: 0.8}
- {name: long axe, base: 5, damage: 2D6+2, type: slashing, max-hp: 10, length: 1.5, hands: 2}
- {name: long spear, base: 15, damage: 1D10+1, type: impaling, max-hp: 10, length: 3.0, hands: 2}
- {name: atgeir, base: 5, damage: 2D6, type: slashing, max-hp: 10, length: 2.2, hands: 2}
- {name: quarterstaff, base: 15, damage: 1D8, type: crushing, max-hp: 8, length: 2.0, hands: 2}
- {name: fist, base: 25, damage: 1D3, type: crushing, natural: true}
- {name: kick, base: 15, damage: 1D6, type: crushing, natural: true}
- {name: grapple, base: 25, damage: 1D2, type: crushing, natural: true}
- {name: self bow, base: 5, damage: 1D6+1, type: impaling, max-hp: 5, hands: 2, use: missile, range: 80}
- {name: sling, base: 10, damage: 1D8, type: crushing, max-hp: 2, use: missile, range: 80}
- {name: thrown axe, base: 10, damage: 1D6, type: slashing, max-hp: 6, use: thrown, range: 20}
- {name: thrown rock, base: 10, damage: 1D4, type: crushing, max-hp: 6, use: thrown, range: 20}

# Others, and the short names that people type.
- {name: spear, base: 10, damage: 1D6+1, type: impaling, max-hp: 10, length: 1.8}
- {name: one-handed spear, base: 10, damage: 1D6+1, type: impaling, max-hp: 10, length: 1.8}
- {name: javelin, base: 10, damage: 1D8, type: impaling, max-hp: 8, use: thrown, range: 20}
- {name: sword, base: 10, damage: 1D8+1, type: slashing, max-hp: 12, length: 0.9}
- {name: axe, base: 10, damage: 1D8+2, type: slashing, max-hp: 8, length: 0.8}
- {name: seax, base: 10, damage: 1D6+1, type: slashing, max-hp: 10, length: 0.5}
- {name: dagger, base: 15, damage: 1D4+1, type: impaling, max-hp: 6, length: 0.2}
- {name: club, base: 15, damage: 1D6, type: crushing, max-hp: 8, length: 0.7}
- {name: bow, base: 5, damage: 1D6+1, type: impaling, max-hp: 5, hands: 2, use: missile, range: 80}

# Of beasts.
- {name: bite, base: 25, damage: 1D6, type: impaling, natural: true}
- {name: claw, base: 25, damage: 1D6, type: slashing, natural: true}
- {name: tusks, base: 25, damage: 2D4, type: slashing, natural: true}
