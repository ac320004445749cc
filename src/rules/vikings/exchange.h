/* The rolls of an attack, whatever it is meant to do: the attacker's, the defender's choice, and theirs. */
#pragma once

#include "rules/vikings/blow.h"
#include "rules/vikings/result.h"

/* Refuses an attack that the rules forbid, and draws a sheathed weapon. Tactics, which have looked first, do
 * without it. */
void aov_declare(struct act *act, struct blow *blow);

/* What the attack does to the fight whether it hits or not. */
void aov_close_in(struct act *act, const struct blow *blow);

/* Then this makes the rolls, fills in how the blow went, and returns what the tables make of that. */
const struct result *aov_exchange(struct act *act, struct blow *blow);

/* Whether the target has a wall's cover against it, once the rolls are made. */
static inline bool is_covered(const struct fight *fight, const struct blow *blow)
{
    return blow->defence == DEFENCE_STAY && blow->from != FROM_REAR && in_wall(fight, blow->target);
}
