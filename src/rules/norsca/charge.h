/* Coming to grips: charges and the reactions to them, and lapping round. */
#pragma once

#include "rules/norsca/contact.h"

enum reaction { REACTION_HOLD, REACTION_SHOOT, REACTION_FLEE };

/* The left flank, unless an enemy or the next wedge of its line is there and the right is open. */
enum face charge_free_flank(const struct fight *fight, const struct combatant *target);

/* `usual` is the target's reaction when nobody chooses one, if the rules allow it. The caller sorts the order
 * of play afterwards. */
void charge_unit(struct act *act, const struct combatant *unit, const struct combatant *target,
                 enum face face, enum reaction usual);

/* Puts two units in contact with no charge. */
void charge_engage(struct act *act, const struct combatant *unit, const struct combatant *target,
                   enum face face);

/* Why the unit cannot lap round now, as a clause; or NULL. */
const char *charge_lap_fault(const struct fight *fight, const struct combatant *unit);
void charge_lap(struct act *act, const struct combatant *unit);
