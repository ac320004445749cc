/* Help in --plain, from the game's own tables. */
#pragma once

#include "cli/plain/table.h"

/* Both are asides: see asides.h. */
void help_with_commands(struct table *table, const char *rest, bool forced);
void help_with_rules(struct table *table, const char *rest, bool forced);

void help_with_questions(void);

/* If the line's verb looks like a misspelt aside, of which the engine knows nothing, says so and returns
 * true. */
bool help_with_slip(struct table *table, const char *line);
