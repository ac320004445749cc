# A shieldwall save: the start of a fight, then each command. Checksums guard it, so do not edit it.
shieldwall: 1
fingerprint: '538-83f7b00a'
start:
  shieldwall: 1
  rules: labyrinth
  title: The narrow stair
  options: {attacker-limit: two}
  round: 1
  combatants:
  - name: Ari
    side: heroes
    player: true
    hp: 18
    ac: 4
    shield: large
    level: 3
    cha: 15
    weapons:
    - {name: sword, damage: 1D8+1}
    - {name: dagger, damage: 1D4}
  - name: Bui
    side: heroes
    hp: 12
    ac: 5
    shield: large
    class: dwarf
    level: 1
    cha: 10
    weapons:
    - {name: war hammer, damage: 1D6}
    - {name: crossbow, damage: 1D6, missile: true}
  - name: Eir
    side: heroes
    hp: 9
    ac: 5
    shield: large
    class: cleric
    level: 1
    cha: 13
    weapons:
    - {name: mace, damage: 1D6}
    - {name: sling, damage: 1D4, missile: true}
  - name: Ulf
    side: heroes
    hp: 6
    ac: 7
    shield: large
    hd: '1'
    morale: 8
    cha: 10
    weapons:
    - {name: spear, damage: 1D6, long: true}
    - {name: dagger, damage: 1D4}
  - name: Foe 1
    side: foes
    hp: 6
    ac: 6
    hd: '1'
    morale: 8
    cha: 10
    weapons:
    - {name: axe, damage: 1D6}
  - name: Foe 2
    side: foes
    hp: 8
    ac: 6
    hd: '1'
    morale: 8
    cha: 10
    weapons:
    - {name: axe, damage: 1D6}
  - name: Foe 3
    side: foes
    hp: 4
    ac: 6
    hd: '1'
    morale: 8
    cha: 10
    weapons:
    - {name: axe, damage: 1D6}
  formations:
  - name: wall
    leader: 1
    ranks:
    - [2, 1, 3]
    - [4]
    passage: 9
... # cf7a45b9
---
do: initiative heroes=2 foes=5
round: 1
log:
- [plain, 0, "Initiative for heroes: 2."]
- [plain, 0, "Initiative for foes: 5."]
- [turn, 5, Foe 1 has the turn.]
changes:
- [c1, side-roll, 0, 2]
- [c2, side-roll, 0, 2]
- [c3, side-roll, 0, 2]
- [c4, side-roll, 0, 2]
- [c5, side-roll, 0, 5]
- [c5, reached, 0, 1]
- [c6, side-roll, 0, 5]
- [c7, side-roll, 0, 5]
- [scene, rolled, 0, 1]
... # 6927325e
---
do: attack foe1 bui attack=19 damage=3 splinter=no
round: 1
log:
- [plain, 0, 'Foe 1 hits Bui (19, needing 17 against AC 2).']
- [wound, 2, 'Bui takes 3, and has 9 of 12.']
changes:
- [c5, opponent, null, 2]
- [scene, turn, null, 5]
- [c2, beset, 0, 1]
- [c2, first-opponent, null, 5]
- [c2, hurt, 0, 3]
- [c2, opponent, null, 5]
... # f596e13a
---
do: "condition ari blessed until=end:bui"
round: 1
log:
- [plain, 1, "Ari: blessed (attack +1, damage +1), until Bui's next turn ends."]
changes:
- - c1
  - conditions
  - null
  - - label: blessed
      modifiers: {attack: 1, damage: 1}
      ends: turn-end
      whose: 2
- [c2, awaited, false, true]
... # a2ed72d4
---
do: next
round: 1
log:
- [turn, 6, Foe 2 has the turn.]
changes:
- [c5, acted, 0, 1]
- [scene, turn, 5, 6]
- [c6, reached, 0, 1]
... # 10b1b435
---
do: damage ari 5
round: 1
log:
- [wound, 1, 'Ari takes 5, and has 13 of 18.']
changes:
- [c1, hurt, 0, 5]
... # d05a98c8
---
do: remove foe3
round: 1
log:
- [plain, 7, Foe 3 is removed from the fight.]
changes:
- [c7, gone, false, true]
... # 5fe8b21b
---
undo: remove foe3
round: 1
... # efad5d39
