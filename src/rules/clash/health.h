/* Health tracks: wound penalties, a hero's fall, and an army's rout and rally. */
#pragma once

#include "rules/clash/state.h"

/* The wound penalty once so many levels are lost. Levels beyond the usual number are at -0, and come first.
 */
int clash_penalty_at(const struct combatant *combatant, int lost);

/* The game has no locations, so `location` is ignored. */
void clash_damage(struct act *act, const struct combatant *combatant, int levels, const char *location);
void clash_heal(struct act *act, const struct combatant *combatant, int levels, const char *location);
void clash_settle(struct act *act, const struct combatant *combatant);

/* The successes that its next rally needs. */
static inline int rally_difficulty(const struct combatant *army)
{
    return 3 + unit_of(army)->rallies;
}

/* Whether the rules allow it, and the commander's dice could do it. */
bool clash_could_rally(const struct fight *fight, const struct combatant *army);
void clash_rally(struct act *act, const struct combatant *army);
