/* Any command of any game by menus alone: a question for each slot that it needs, and then it runs. */
#pragma once

#include "tui/battle/draft.h"

/* STEP_BACK if the GM goes back past the first question. */
enum step compose(struct draft *draft);

/* The same for a draft with that obstacle, if it is one: it is shown first, and the GM may overrule it. */
enum step compose_despite(struct draft *draft, struct refusal obstacle);

/* For a key: whoever has the turn acts. */
void compose_command(struct table *table, const struct command *command);

/* The first of the game's attacks that whoever has the turn can make; or why they can make none. */
void compose_attack(struct table *table);
bool can_attack(struct table *table);
bool game_has_attack(const struct game *game);
