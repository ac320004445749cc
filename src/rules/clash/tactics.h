/* How a side fights in a forecast, and for `auto`. */
#pragma once

#include "fight/game.h"

extern const struct tactics CLASH_TACTICS;
