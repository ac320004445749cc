# A shieldwall save: the start of a fight, then each command. Checksums guard it, so do not edit it.
shieldwall: 1
fingerprint: '240-3e0d8f1f'
start:
  shieldwall: 1
  rules: clash
  title: The hill fort
  high-ground: true
  round: 1
  combatants:
  - name: Ari
    side: heroes
    player: true
    hp: 7
    attack: 13
    defence: 12
    damage: 10
    soak: 7
    initiative: 8
    tactics: 8
    shield: tower
    mounted: true
  - {name: Bui, side: heroes, hp: 8, army: scale, tactics: 4, command: 4, presence: 4}
  - name: Foe 1
    side: foes
    hp: 12
    army: talon
    tactics: 5
    command: 5
    presence: 5
    fortification: 1
  - name: Foe 2
    side: foes
    hp: 12
    army: talon
    tactics: 5
    command: 5
    presence: 5
    fortification: 1
... # 2695dc78
---
do: initiative Ari=7 Bui=10 "Foe 1"=5 "Foe 2"=9
round: 1
log:
- [plain, 1, "Initiative for Ari: 15 (7 +8)."]
- [plain, 2, "Initiative for Bui: 16 (10 +6)."]
- [plain, 3, "Initiative for Foe 1: 9 (5 +4)."]
- [plain, 4, "Initiative for Foe 2: 13 (9 +4)."]
- [turn, 2, Bui has the turn.]
changes:
- [c1, initiative-roll, 0, 7]
- [c2, initiative-roll, 0, 10]
- [c2, reached, 0, 1]
- [c3, initiative-roll, 0, 5]
- [c4, initiative-roll, 0, 9]
- [scene, rolled, 0, 1]
... # 3749b105
---
do: damage foe1 2
round: 1
log:
- [wound, 3, "Foe 1 loses 2 health levels: 10 of 12 left."]
changes:
- [c3, hurt, 0, 2]
... # 807f28b6
---
do: climb bui
round: 1
log:
- [wall, 2, 'Bui takes the high ground, and is +1 difficulty to hit.']
changes:
- [c2, high-ground, unstated, 'yes']
- [c2, this-round.action, none, climb]
- [scene, turn, null, 2]
... # eb096b52
---
do: attack ari bui attack=3 defence=6
round: 1
log:
- [plain, 0, "Ari attacks Bui: 3 successes, less high ground, leave 2."]
- [plain, 0, Bui stops it (6 against 2).]
changes:
- [c1, this-round.action, none, attack]
- [c1, opponent, null, 2]
- [c2, this-round.defences, 0, 1]
- [c2, opponent, null, 1]
... # 8a901e3d
---
do: round
round: 2
log:
- [round, 0, Round 2.]
- [turn, 2, Bui has the turn.]
changes:
- [c2, this-round.action, climb, none]
- [c2, this-round.defences, 1, 0]
- [c2, acted, 0, 1]
- [c2, reached, 1, 2]
- [c1, this-round.action, attack, none]
- [scene, round, 1, 2]
... # 7da053a8
---
do: fortify foe1 2
round: 2
log:
- [wall, 3, 'Foe 1 moves behind fortifications of 2 on a hill, and is +3 difficulty to hit.']
changes:
- [c3, fortification, 1, 2]
... # 026fcb12
---
undo: fortify foe1 2
round: 2
... # bfd40a07
