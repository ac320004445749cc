/* Several attacks in one command. */
#pragma once

#include "rules/vikings/blow.h"

/* `first` is made with `share` of the skill, or half if that is 0, and the same blow at `other` with the
 * rest. */
void aov_split(struct act *act, struct blow first, const struct combatant *other, int share);

/* Each of the archers who can makes an attack like `shot`, which names nobody, at the next of the targets. */
void aov_volley(struct act *act, struct ids archers, struct ids targets, struct blow shot);
