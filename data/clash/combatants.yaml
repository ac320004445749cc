# Ready heroes and armies for Clash. An army's size gives its numbers. The commanders' dice and all of the
# heroes' numbers are our own.

# Heroes
- {name: heroic mortal, attack: 7, defence: 6, damage: 6, soak: 4, initiative: 5, tactics: 4, shield: target}
- {name: dragon-blooded, attack: 10, defence: 9, damage: 9, soak: 8, initiative: 7, tactics: 6}
- {name: solar, attack: 13, defence: 12, damage: 10, soak: 7, initiative: 8, tactics: 6}
- {name: solar knight, like: solar, shield: tower, mounted: yes, tactics: 8}
- {name: lunar, attack: 12, defence: 10, damage: 13, soak: 10, initiative: 8, tactics: 4}
- {name: sidereal, attack: 11, defence: 12, damage: 7, soak: 5, initiative: 9, tactics: 7, reduces: 1}
- {name: deathknight, attack: 13, defence: 11, damage: 11, soak: 9, initiative: 8, tactics: 7}

# Armies
- {name: fang, army: fang, command: 3, tactics: 3}
- {name: scale, army: scale, command: 4, presence: 4, tactics: 4}
- {name: talon, army: talon, command: 5, presence: 5, tactics: 5}
- {name: wing, army: wing, command: 6, presence: 6, tactics: 6}
- {name: dragon, army: dragon, command: 7, presence: 8, tactics: 7}
- {name: garrison, like: talon, fortification: 2}
