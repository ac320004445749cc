# A shieldwall save: the start of a fight, then each command. Checksums guard it, so do not edit it.
shieldwall: 1
fingerprint: '430-20d1de93'
start:
  shieldwall: 1
  rules: norsca
  title: The strand
  round: 1
  combatants:
  - name: Ari
    side: heroes
    player: true
    hp: 14
    models: 14
    shape: wedge
    m: 4
    ws: 4
    bs: 3
    s: 4
    t: 3
    w: 1
    i: 4
    a: 1
    ld: 8
    save: '5+'
    base: 25
    standard: true
    characters: [2]
    notes: "The Select Fyrd: a jarl's sworn men, in mail."
  - name: Jarl
    side: heroes
    hp: 3
    models: 1
    m: 4
    ws: 6
    bs: 4
    s: 4
    t: 4
    w: 3
    i: 6
    a: 4
    ld: 9
    save: '4+'
    base: 25
    special: [character, general]
    joins: 1
  - name: Bui
    side: heroes
    hp: 15
    models: 15
    shape: wedge
    m: 4
    ws: 3
    bs: 3
    s: 3
    t: 3
    w: 1
    i: 3
    a: 1
    ld: 7
    save: '6+'
    base: 25
    notes: "The Great Fyrd: free farmers with spear, axe and shield."
  - name: Eir
    side: heroes
    hp: 10
    models: 10
    m: 4
    ws: 3
    bs: 4
    s: 3
    t: 3
    w: 1
    i: 3
    a: 1
    ld: 7
    base: 25
    missile: {range: 24, s: 3}
    special: [scout]
  - name: Foe 1
    side: foes
    hp: 16
    models: 16
    width: 4
    m: 4
    ws: 3
    bs: 3
    s: 3
    t: 3
    w: 1
    i: 3
    a: 1
    ld: 7
    save: '5+'
    base: 25
  - name: Foe 2
    side: foes
    hp: 16
    models: 16
    width: 4
    m: 4
    ws: 3
    bs: 3
    s: 3
    t: 3
    w: 1
    i: 3
    a: 1
    ld: 7
    save: '5+'
    base: 25
  formations:
  - name: wall
    leader: 1
    ranks:
    - [1, 3]
... # 162a1582
---
do: charge ari foe1 reaction=hold
round: 1
log:
- [plain, 0, Ari charge the front of Foe 1.]
- [plain, 0, "In contact: 8 of Ari and 4 of Foe 1 can fight."]
- [plain, 0, "Next: Jarl strikes Foe 1, 4 attacks at 3+."]
changes:
- [c1, state, holding, moving]
- - c1
  - contacts
  - null
  - - {enemy: 5}
- [c1, this-round.stirred, false, true]
- [c1, this-round.charged, false, true]
- [c1, opponent, null, 5]
- [c2, opponent, null, 5]
- - c5
  - contacts
  - null
  - - {enemy: 1}
- [c5, opponent, null, 1]
... # e9dd23e1
---
do: strike ari foe1 hits=5 wounds=3 saves=1
round: 1
log:
- [plain, 0, "Ari strike Foe 1 with 8 attacks: 5 hits, 3 wounds, 1 saved."]
- [wound, 5, "Foe 1 lose 2 models: 14 left."]
- [plain, 0, "Next: Jarl strikes Foe 1, 4 attacks at 3+."]
changes:
- [c2, reached, 0, 1]
- [scene, turn, null, 2]
- [c1, contacts.1.spent, 0, 8]
- [c1, this-round.wounds, 0, 2]
- [c5, contacts.1.slain, 0, 2]
- [c5, hurt, 0, 2]
... # 4c263854
---
do: damage bui 4
round: 1
log:
- [wound, 3, "Bui lose 4 models: 11 left."]
changes:
- [c3, hurt, 0, 4]
... # aaef8604
---
do: note The tide turns.
round: 1
log:
- [note, 0, The tide turns.]
... # 35ab74af
---
do: remove eir
round: 1
log:
- [plain, 4, Eir is removed from the fight.]
changes:
- [c4, gone, false, true]
... # 62aa0112
---
undo: remove eir
round: 1
... # e191d85d
