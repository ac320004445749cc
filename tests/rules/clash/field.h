/* The fight that these tests start from. */
#pragma once

#include "support/play.h"

/* On a field with high ground: the player's hero Sun (attack 10, defence 6, damage 8, soak 5) and her scale,
 * Band, against the hero Foe and the talon Host (command 4, presence 6). `sun` and `host` are further keys.
 */
void battle(const char *sun, const char *host);

#define KNIGHT "shield: tower, mounted: yes, reduces: 1"

#define expect_of(name, key, value) expect("combatants." name "." key, value)
