/* The conditions that the rules act on, and the drawing of consequences when anything about a warrior
 * changes.
 *
 * A state is an ordinary condition, so the GM can give and clear it like any other. */
#pragma once

#include "rules/vikings/warrior.h"

/* The states first, in their order. */
extern const struct known_condition AOV_CONDITIONS[];

/* Works out `states`, severed limbs and bleeding. The body must have been derived. */
void aov_derive_states(struct combatant *combatant);

/* These two tell nobody and draw no consequences. With `last_round` 0 it lasts until it is lifted. */
void aov_impose(struct fight *fight, const struct combatant *combatant, enum state state, int last_round);
void aov_lift(struct fight *fight, const struct combatant *combatant, enum state state);

void aov_fall_prone(struct act *act, const struct combatant *combatant);
void aov_sever(struct act *act, const struct combatant *combatant, int location);
void aov_release(struct act *act, const struct combatant *grappler);

/* After a change of wounds, shield or states: who should fall, drop something or leave the wall does. */
void aov_take_stock(struct act *act, const struct combatant *combatant);
/* The same for someone who comes to the fight already wounded or berserk, in silence. */
void aov_take_first_stock(struct fight *fight, struct combatant *combatant);
/* The same after a change to their conditions. This is the game's `settle`. */
void aov_settle(struct act *act, const struct combatant *combatant);
