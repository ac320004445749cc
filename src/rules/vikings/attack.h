/* An attack that is meant to wound: where it lands, what stops it, and what gets through. */
#pragma once

#include "rules/vikings/blow.h"

/* All of one that has been declared, fumbles included. */
void aov_attack(struct act *act, struct blow *blow);
