#include "field.h"

void battle(const char *sun, const char *host)
{
    start("rules: clash\n"
          "high-ground: yes\n"
          "combatants:\n"
          "  - {name: Sun, side: east, player: yes, attack: 10, defence: 6, damage: 8, soak: 5, %s}\n"
          "  - {name: Band, side: east, army: scale, command: 3}\n"
          "  - {name: Foe, side: west, attack: 8, defence: 5, damage: 6, soak: 3, tactics: 5}\n"
          "  - {name: Host, side: west, army: talon, command: 4, presence: 6, %s}\n",
          sun, host);
}
