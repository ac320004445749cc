/* Attacks that are meant to do something other than wound. Each sets its blow's intent, and declares it. */
#pragma once

#include "rules/vikings/blow.h"

void aov_knockback(struct act *act, struct blow *blow);
void aov_stun(struct act *act, struct blow *blow);
void aov_disarm(struct act *act, struct blow *blow);
void aov_grapple(struct act *act, struct blow *blow);

/* What a grappler may do to the one they have caught. */
void aov_hold(struct act *act, const struct combatant *grappler);
void aov_throw(struct act *act, const struct combatant *grappler);
