/* What a wall does as one: advancing, turning and rallying. */
#pragma once

#include "rules/vikings/wall.h"

/* At a movement rate of 1 or 2. */
void aov_advance(struct act *act, const struct formation *wall, int rate);
/* By so many quarter turns to the right. */
void aov_turn(struct act *act, const struct formation *wall, int quarters);
void aov_rally(struct act *act, const struct formation *wall);

/* Whether aov_rally() would get as far as its roll. */
bool aov_may_rally(const struct fight *fight, const struct formation *wall);
