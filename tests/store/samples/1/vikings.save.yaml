# A shieldwall save: the start of a fight, then each command. Checksums guard it, so do not edit it.
shieldwall: 1
fingerprint: '735-2fe1864e'
start:
  shieldwall: 1
  rules: vikings
  title: The boat-house door
  fumbles:
  - {name: no harm done, from: 1, to: 50}
  - {name: winded, from: 51, to: 62, penalty: -10}
  - {name: off balance, from: 63, to: 72, penalty: -20}
  - {name: strikes a stone, from: 73, to: 80, wear: 2}
  - {name: loses the grip, from: 81, to: 89, drops: true}
  - {name: slips, from: 90, to: 96, falls: true}
  - {name: hears it crack, from: 97, to: 99, wear: 6}
  - {name: goes sprawling, from: 100, to: 100, drops: true, falls: true}
  round: 1
  combatants:
  - name: Ari
    side: heroes
    player: true
    hp: 14
    str: 14
    con: 11
    siz: 11
    dex: 11
    int: 11
    pow: 11
    cha: 11
    armour: {head: 5, default: 3}
    skills: {dodge: 35, battle: 60, orate: 50}
    weapons:
    - {name: broadsword, skill: 70, hp: 12, max-hp: 12, damage: 1D8+1, base: 10, length: 0.9, hands: 1}
    - {name: sax, skill: 45, hp: 10, max-hp: 10, damage: 1D6+1, base: 10, length: 0.5, hands: 1}
    - name: javelin
      skill: 50
      hp: 8
      max-hp: 8
      damage: 1D8
      base: 10
      type: impaling
      hands: 1
      use: thrown
      range: 20
    shield: {size: large, skill: 65, hp: 20, max-hp: 20, damage: 1D6, base: 15, str: 12}
    shielded: true
  - name: Bui
    side: heroes
    hp: 15
    str: 15
    con: 14
    siz: 14
    dex: 12
    int: 11
    pow: 11
    cha: 11
    armour: {default: 2, body: 5, arms: 3, head: 5}
    skills: {dodge: 30, battle: 60, orate: 35}
    weapons:
    - {name: broadsword, skill: 70, hp: 12, max-hp: 12, damage: 1D8+1, base: 10, length: 0.9, hands: 1}
    - name: sax
      skill: 55
      hp: 10
      max-hp: 10
      damage: 1D6+1
      carried: sheathed
      base: 10
      length: 0.5
      hands: 1
    shield: {size: large, skill: 65, hp: 20, max-hp: 20, damage: 1D6, base: 15, str: 12}
    shielded: true
  - name: Eir
    side: heroes
    hp: 15
    str: 15
    con: 14
    siz: 14
    dex: 12
    int: 11
    pow: 11
    cha: 11
    armour: {default: 2, body: 5, arms: 3, head: 5}
    skills: {dodge: 30, battle: 60, orate: 35}
    weapons:
    - {name: broadsword, skill: 70, hp: 12, max-hp: 12, damage: 1D8+1, base: 10, length: 0.9, hands: 1}
    - name: sax
      skill: 55
      hp: 10
      max-hp: 10
      damage: 1D6+1
      carried: sheathed
      base: 10
      length: 0.5
      hands: 1
    shield: {size: large, skill: 65, hp: 20, max-hp: 20, damage: 1D6, base: 15, str: 12}
    shielded: true
  - name: Gró
    side: heroes
    hp: 15
    str: 15
    con: 14
    siz: 14
    dex: 12
    int: 11
    pow: 11
    cha: 11
    armour: {default: 2, body: 5, arms: 3, head: 5}
    skills: {dodge: 30, battle: 60, orate: 35}
    weapons:
    - {name: broadsword, skill: 70, hp: 12, max-hp: 12, damage: 1D8+1, base: 10, length: 0.9, hands: 1}
    - name: sax
      skill: 55
      hp: 10
      max-hp: 10
      damage: 1D6+1
      carried: sheathed
      base: 10
      length: 0.5
      hands: 1
    shield: {size: large, skill: 65, hp: 20, max-hp: 20, damage: 1D6, base: 15, str: 12}
    shielded: true
    notes: Owes Ari a cow.
  - name: Ulf
    side: heroes
    hp: 12
    str: 13
    con: 12
    siz: 12
    dex: 10
    int: 11
    pow: 11
    cha: 11
    armour: {default: 1}
    skills: {dodge: 35, battle: 30}
    weapons:
    - name: long spear
      skill: 60
      hp: 10
      max-hp: 10
      damage: 1D10+1
      base: 15
      type: impaling
      length: 3
      hands: 2
    - name: sax
      skill: 40
      hp: 10
      max-hp: 10
      damage: 1D6+1
      carried: sheathed
      base: 10
      length: 0.5
      hands: 1
  - name: Foe 1
    side: foes
    hp: 12
    str: 12
    con: 12
    siz: 12
    dex: 11
    int: 11
    pow: 11
    cha: 11
    armour: {default: 1}
    skills: {dodge: 30, battle: 35, orate: 20}
    weapons:
    - {name: battle axe, skill: 55, hp: 8, max-hp: 8, damage: 1D8+2, base: 10, length: 0.8, hands: 1}
    - name: sax
      skill: 40
      hp: 10
      max-hp: 10
      damage: 1D6+1
      carried: sheathed
      base: 10
      length: 0.5
      hands: 1
    shield: {size: medium, skill: 45, hp: 16, max-hp: 16, damage: 1D6, base: 15, str: 12}
    shielded: true
  - name: Foe 2
    side: foes
    hp: 12
    str: 12
    con: 12
    siz: 12
    dex: 11
    int: 11
    pow: 11
    cha: 11
    armour: {default: 1}
    skills: {dodge: 30, battle: 35, orate: 20}
    weapons:
    - {name: battle axe, skill: 55, hp: 8, max-hp: 8, damage: 1D8+2, base: 10, length: 0.8, hands: 1}
    - name: sax
      skill: 40
      hp: 10
      max-hp: 10
      damage: 1D6+1
      carried: sheathed
      base: 10
      length: 0.5
      hands: 1
    shield: {size: medium, skill: 45, hp: 16, max-hp: 16, damage: 1D6, base: 15, str: 12}
    shielded: true
  - name: Troll
    side: foes
    hp: 22
    str: 26
    con: 18
    siz: 28
    dex: 7
    int: 7
    pow: 11
    cha: 4
    armour: {default: 3}
    skills: {dodge: 10}
    weapons:
    - name: tree limb
      skill: 50
      hp: 14
      max-hp: 14
      damage: 1D8
      base: 15
      type: crushing
      length: 2
      hands: 1
    - {name: claw, skill: 40, hp: 0, max-hp: 0, damage: 1D6, base: 25, hands: 1, natural: true}
    notes: Big enough to knock a warrior of SIZ 14 or less out of a wall.
  formations:
  - name: wall
    leader: 1
    ranks:
    - [1, 2, 3, 4]
    - [5]
... # 680886f9
---
do: attack foe1 bui attack=20 defence=parry parry=30 damage=4 guard=shield
round: 1
log:
- [plain, 0, Foe 1 hits Bui with the battle axe (20 of 55).]
- [rank-broken, 2, 'Bui breaks rank to parry, which is dishonourable.']
- [plain, 0, Bui parries with the shield (30 of 65).]
- [gap, 2, Ari and Eir are at -20% through round 2.]
- [wall, 0, The wall is reforming.]
- [plain, 0, The shield stops the blow.]
changes:
- [c6, attacked, 0, 1]
- [c6, opponent, null, 2]
- [c2, defended, 0, 1]
- [c2, defences, 0, 1]
- [c2, broke-rank, 0, 1]
- [c2, used-shield, 0, 1]
- [c2, pressed, 0, 1]
- [c2, first-foe, null, 6]
- [c2, opponent, null, 6]
- [c2, reached, 0, 1]
- [scene, turn, null, 2]
- [c1, gap-ends, 0, 2]
- [c1, gaps, 0, 1]
- [c3, gap-ends, 0, 2]
- [c3, gaps, 0, 1]
- [f1, state, holding, reforming]
... # 94864c0b
---
do: damage ari 4 location=head
round: 1
log:
- [wound, 1, 'Ari takes 4 in the head (wounds 4 of 5), and has 10 of 14 hit points.']
changes:
- - c1
  - wounds
  - null
  - {head: 4}
- [c1, hurt, 0, 4]
... # e9999f9e
---
do: condition ari dazed rounds=3 attack=-10
round: 1
log:
- [plain, 1, "Ari: dazed (attack -10), through round 3."]
changes:
- - c1
  - conditions
  - null
  - - label: dazed
      modifiers: {attack: -10}
      ends: round
      round: 3
... # ed8deca2
---
do: add Þóra like=huscarl side=heroes
round: 1
log:
- [plain, 9, Þóra joins the fight.]
changes:
- - c9
  - new
  - null
  - name: Þóra
    side: heroes
    hp: 15
    str: 15
    con: 14
    siz: 14
    dex: 12
    int: 11
    pow: 11
    cha: 11
    armour: {default: 2, body: 5, arms: 3, head: 5}
    skills: {dodge: 30, battle: 60, orate: 35}
    weapons:
    - {name: broadsword, skill: 70, hp: 12, max-hp: 12, damage: 1D8+1, base: 10, length: 0.9, hands: 1}
    - name: sax
      skill: 55
      hp: 10
      max-hp: 10
      damage: 1D6+1
      carried: sheathed
      base: 10
      length: 0.5
      hands: 1
    shield: {size: large, skill: 65, hp: 20, max-hp: 20, damage: 1D6, base: 15, str: 12}
    shielded: true
... # 890640fa
---
do: next
round: 1
log:
- [turn, 3, Eir has the turn.]
changes:
- [c2, acted, 0, 1]
- [scene, turn, 2, 3]
- [c3, reached, 0, 1]
... # c91569db
---
do: damage troll 9
round: 1
log:
- [wound, 8, 'Troll takes 9, and has 13 of 22 hit points.']
changes:
- [c8, hurt, 0, 9]
... # 2df555e4
---
undo: damage troll 9
round: 1
... # 35d5b835
