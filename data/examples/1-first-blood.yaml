title: First blood
rules: vikings
notes: |
  A small fight that teaches the keys: four in a wall against six raiders.
  Press a to attack with whoever has the turn, then Space for the next turn.
  At a roll, type what the real dice show, or press Enter to have them rolled.
  Hold e to play the enemies. w is the wall's menu, u undoes, and ? is help.

combatants:
  - {name: Bjǫrn, like: hero, side: heroes, player: true, dex: 12}
  - {name: Ástríðr, like: hero, side: heroes, player: true, dex: 15, skills: {battle: 70, orate: 60}}
  - {name: Gunnar, like: hero, side: heroes, player: true, shield: large}
  - {name: Þóra, like: hero, side: heroes, player: true, dex: 10}
  - {name: Raider, like: raider, count: 6, side: raiders, armour: 2}

formations:
  - name: wall
    leader: Ástríðr
    ranks:
      - [Bjǫrn, Ástríðr, Gunnar, Þóra]
