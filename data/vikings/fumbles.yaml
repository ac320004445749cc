# The fumble table, on a D100. It is our own, and not the rulebook's.
#
# To use another, write it in $XDG_DATA_HOME/shieldwall/vikings/fumbles.yaml: its rows win wherever they overlap
# these. A fight keeps the table that it began with. What a row can do:
#   penalty: -N   on attacks, parries and Dodges through the next round, as a condition of the row's name
#   wear: N       the weapon or shield in use loses so many hit points
#   drops: yes    it falls to the ground
#   falls: yes    the fumbler falls prone

- {name: no harm done, from: 1, to: 50}
- {name: winded, from: 51, to: 62, penalty: -10}
- {name: off balance, from: 63, to: 72, penalty: -20}
- {name: strikes a stone, from: 73, to: 80, wear: 2}
- {name: loses the grip, from: 81, to: 89, drops: yes}
- {name: slips, from: 90, to: 96, falls: yes}
- {name: hears it crack, from: 97, to: 99, wear: 6}
- {name: goes sprawling, from: 100, to: 100, drops: yes, falls: yes}
