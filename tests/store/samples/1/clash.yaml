title: The hill fort
rules: clash
high-ground: true
combatants:
  - {name: Ari, side: heroes, player: true, like: solar knight}
  - {name: Bui, side: heroes, like: scale}
  - {name: Foe, side: foes, like: talon, count: 2, fortification: 1}
