title: The boat-house door
rules: vikings
combatants:
  - name: Ari
    side: heroes
    player: true
    str: 14
    hp: 14
    armour: {head: 5, default: 3}
    skills: {dodge: 35, battle: 60, orate: 50}
    weapons: [{name: broadsword, skill: 70, length: 0.9}, {name: sax, skill: 45}, {name: javelin, skill: 50}]
    shield: {size: large, skill: 65}
  - {name: Bui, like: huscarl, side: heroes}
  - {name: Eir, like: huscarl, side: heroes}
  - {name: Gró, like: huscarl, side: heroes, notes: Owes Ari a cow.}
  - {name: Ulf, like: spearman, side: heroes}
  - {name: Foe, like: raider, count: 2, side: foes}
  - {name: Troll, like: troll, side: foes}
formations:
  - {name: wall, leader: Ari, ranks: [[Ari, Bui, Eir, Gró], [Ulf]]}
