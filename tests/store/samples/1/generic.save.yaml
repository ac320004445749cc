# A shieldwall save: the start of a fight, then each command. Checksums guard it, so do not edit it.
shieldwall: 1
fingerprint: '298-7f025221'
start:
  shieldwall: 1
  rules: generic
  round: 1
  combatants:
  - name: Ari
    side: heroes
    player: true
    hp: 12
    initiative: 12
    kept: {luck: 3}
  - {name: Bui, side: heroes, hp: 10}
  - {name: Eir, side: heroes, hp: 9}
  - {name: Foe 1, side: foes, hp: 8}
  - {name: Foe 2, side: foes, hp: 9}
  formations:
  - name: wall
    leader: 1
    ranks:
    - [1, 2]
    - [3]
... # 82026f63
---
do: initiative Bui=9 Eir=17 "Foe 1"=8 "Foe 2"=17
round: 1
log:
- [plain, 2, Bui has initiative 9.]
- [plain, 3, Eir has initiative 17.]
- [plain, 4, Foe 1 has initiative 8.]
- [plain, 5, Foe 2 has initiative 17.]
changes:
- [c2, initiative, null, 9]
- [c3, initiative, null, 17]
- [c4, initiative, null, 8]
- [c5, initiative, null, 17]
... # eeb529a7
---
do: add Rat count=2 hp=4
round: 1
log:
- [plain, 6, Rat 1 and Rat 2 join the fight.]
changes:
- - c6
  - new
  - null
  - {name: Rat 1, side: foes, hp: 4}
- - c7
  - new
  - null
  - {name: Rat 2, side: foes, hp: 4}
... # 225779ac
---
do: damage bui 3
round: 1
log:
- [wound, 2, 'Bui takes 3, and has 7 of 10.']
changes:
- [c2, hurt, 0, 3]
... # b5ff867f
---
do: condition ari dazed rounds=2
round: 1
log:
- [plain, 1, "Ari: dazed, through round 2."]
changes:
- - c1
  - conditions
  - null
  - - {label: dazed, ends: round, round: 2}
... # c09707f2
---
do: round
round: 2
log:
- [round, 0, Round 2.]
- [turn, 3, Eir has the turn.]
changes:
- [c3, acted, 0, 1]
- [c3, reached, 0, 2]
- [scene, round, 1, 2]
- [scene, turn, null, 3]
... # 472713c5
---
do: swap ari eir
round: 2
log:
- [wall, 1, Ari and Eir change places.]
changes:
- - f1
  - ranks
  - - [1, 2]
    - [3]
  - - [3, 2]
    - [1]
... # 7c3aa159
---
undo: swap ari eir
round: 2
... # 33bfecca
