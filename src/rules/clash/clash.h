/* Clash: fan rules for Exalted, in which one hero fights a whole army. */
#pragma once

#include "fight/game.h"

extern const struct game CLASH;
