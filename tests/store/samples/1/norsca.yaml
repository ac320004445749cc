title: The strand
rules: norsca
combatants:
  - {name: Ari, like: Huscarls, side: heroes, player: true, models: 14, shape: wedge, standard: true}
  - {name: Jarl, like: Jarl, side: heroes, joins: Ari}
  - {name: Bui, like: Bondi, side: heroes, shape: wedge}
  - {name: Eir, like: Huntsmen, side: heroes}
  - {name: Foe, like: Spearmen, side: foes, count: 2, models: 16, width: 4}
formations:
  - {name: wall, ranks: [[Ari, Bui]]}
