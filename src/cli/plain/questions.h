/* One command, played through its questions. */
#pragma once

#include "cli/plain/table.h"

/* Returns whether it was done, and frees the attempt. One that the GM did not ask for (`unbidden`) gives way
 * to any command that is typed in place of an answer. */
bool plain_attempt(struct table *table, struct attempt *attempt, bool unbidden);
