/* How units fight when nobody tells them how. */
#pragma once

#include "fight/game.h"

extern const struct tactics NORSCA_TACTICS;
