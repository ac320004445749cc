/* The list of games. */
#pragma once

#include "fight/game.h"

/* NULL-terminated; the first is the default. */
extern const struct game *const GAMES[];
