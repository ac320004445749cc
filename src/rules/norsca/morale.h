/* Leadership: break tests, panic, flight, pursuit and rallying. */
#pragma once

#include "rules/norsca/unit.h"

/* What it tests against: its leader's, and what its conditions add. */
int morale_leadership(const struct fight *fight, const struct combatant *unit);

/* The unit turns and runs. Its contacts are left for the caller to break, once it has been pursued. */
void morale_break(struct act *act, const struct combatant *unit);

/* Returns whether a unit that lost by so much stands. If not, it has broken. */
bool morale_break_test(struct act *act, const struct combatant *unit, int margin);

/* The same for panic, which parts it from its enemies. `cause` is a phrase: "charged in the rear". */
bool morale_panic_test(struct act *act, const struct combatant *unit, const char *cause);

/* In inches. `nearest` and `farthest` are how far those whom it pursues have fled. */
int morale_roll_flight(struct act *act, const struct combatant *unit);
int morale_roll_pursuit(struct act *act, const struct combatant *unit, int nearest, int farthest);
bool morale_pursues(struct act *act, const struct combatant *unit, int nearest);

bool morale_enough_to_rally(const struct combatant *unit);
void morale_rally(struct act *act, const struct combatant *unit);
