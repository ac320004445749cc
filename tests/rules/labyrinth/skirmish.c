#include "skirmish.h"

void skirmish(const char *options, const char *wall)
{
    start("rules: labyrinth\n"
          "options: {%s}\n"
          "combatants:\n"
          "  - &guard {name: Egon, side: guards, hp: 10, ac: 6, shield: large, weapons: [spear]}\n"
          "  - {<<: *guard, name: Alda, player: yes, cha: 16, weapons: [sword, bow]}\n"
          "  - {<<: *guard, name: Bors, morale: 8, weapons: [sword]}\n"
          "  - {<<: *guard, name: Cade, shield: small, weapons: [sword]}\n"
          "  - {<<: *guard, name: Dell}\n"
          "  - &gnoll {name: Fang, side: gnolls, hp: 10, ac: 6, morale: 6, weapons: [axe, bow]}\n"
          "  - {<<: *gnoll, name: Grub, ac: 3}\n"
          "  - {<<: *gnoll, name: Howl}\n"
          "  - {<<: *gnoll, name: Pike, weapons: [pike]}\n"
          "%s%s%s",
          options, wall ? "formations: [{name: wall, leader: Alda, " : "", wall ? wall : "",
          wall ? "}]\n" : "");
}
