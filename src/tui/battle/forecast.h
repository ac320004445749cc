/* The forecast of the fight as it stands, with its progress. Esc gives the result so far. */
#pragma once

#include "tui/battle/table.h"

void show_forecast(struct table *table);
