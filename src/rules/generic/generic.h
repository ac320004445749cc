/* A plain tracker for any other game: turns, hit points, conditions, and a wall that is moved by hand. */
#pragma once

#include "fight/game.h"

extern const struct game GENERIC;
