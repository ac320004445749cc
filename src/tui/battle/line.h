/* The `:` line, with completion and history. */
#pragma once

#include "tui/battle/table.h"

void type_command(struct table *table);
