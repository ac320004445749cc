rules: generic
combatants:
  - {name: Ari, hp: 12, side: heroes, player: true, initiative: 12, luck: 3}
  - {name: Bui, hp: 10, side: heroes}
  - {name: Eir, hp: 9, side: heroes}
  - {name: Foe, hp: 1d6+3, side: foes, count: 2}
formations:
  - {name: wall, leader: Ari, ranks: [[Ari, Bui], [Eir]]}
