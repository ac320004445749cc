/* The fumble table. */
#pragma once

#include "rules/vikings/blow.h"

/* Copies the library's table into the scene if it has none yet, so that a save stands alone. */
void aov_copy_fumbles(struct reading *reading);

/* Once a blow is resolved, whoever fumbled in it and is still up rolls on the table: the attacker first. */
void aov_fumbles(struct act *act, const struct blow *blow);
