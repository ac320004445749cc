/* Choosing a fight, and whether to resume it. */
#pragma once

#include "cli/plain/table.h"

/* Gives the table a session, attached to its save where that can be done. Returns false after reporting why
 * not, or because the GM is `leaving`. */
bool plain_open(struct table *table);
