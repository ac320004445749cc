# Weapons for Labyrinth Lord. The numbers are our own, in the range usual for old-school games, and so is the
# choice of which weapons are long. An encounter's own values come first.
- {name: axe, damage: 1d6}
- {name: hand axe, damage: 1d6}
- {name: battle axe, damage: 1d8}
- {name: club, damage: 1d4}
- {name: dagger, damage: 1d4}
- {name: flail, damage: 1d6}
- {name: mace, damage: 1d6}
- {name: morningstar, damage: 1d6}
- {name: quarterstaff, damage: 1d6}
- {name: scimitar, damage: 1d8}
- {name: short sword, damage: 1d6}
- {name: sword, damage: 1d8}
- {name: long sword, damage: 1d8}
- {name: two-handed sword, damage: 1d10}
- {name: war hammer, damage: 1d6}
- {name: fist, damage: 1d2}

- {name: spear, damage: 1d6, long: yes}
- {name: lance, damage: 1d6, long: yes}
- {name: pike, damage: 1d8, long: yes}
- {name: pole arm, damage: 1d10, long: yes}

- {name: bow, damage: 1d6, missile: yes}
- {name: shortbow, damage: 1d6, missile: yes}
- {name: longbow, damage: 1d8, missile: yes}
- {name: crossbow, damage: 1d6, missile: yes}
- {name: heavy crossbow, damage: 1d8, missile: yes}
- {name: dart, damage: 1d4, missile: yes}
- {name: javelin, damage: 1d6, missile: yes}
- {name: sling, damage: 1d4, missile: yes}
