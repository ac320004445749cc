title: The narrow stair
rules: labyrinth
options: {attacker-limit: two}
combatants:
  - {name: Ari, side: heroes, player: true, class: fighter, level: 3, hp: 18, ac: 4, shield: large, cha: 15,
     weapons: [{name: sword, damage: 1d8+1}, dagger]}
  - {name: Bui, side: heroes, like: dwarf, hp: 12}
  - {name: Eir, side: heroes, like: cleric, hp: 9}
  - {name: Ulf, side: heroes, like: spearman, hp: 6}
  - {name: Foe, side: foes, like: orc, count: 3}
formations:
  - {name: wall, leader: Ari, passage: 9, ranks: [[Bui, Ari, Eir], [Ulf]]}
