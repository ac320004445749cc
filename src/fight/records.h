/* The fields that every game's records have. */
#pragma once

#include "fight/game.h"

#define ROUND_MAX 900000 /* leaves room below NUMBER_MAX for what ends in a later round */

/* The engine's fields and the game's as one schema, in the arena. */
struct schema records_schema(const struct game *game, enum record_kind kind, struct arena *arena);

/* Runs the `complete` of a typed record's game part, and of the records within it. */
void records_complete(struct reading *reading, enum record_kind kind, void *record);
