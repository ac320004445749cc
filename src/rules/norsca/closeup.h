/* The field on a short page: the selected unit and all that it touches model by model, and beside them a line
 * for each unit of both armies. It never needs scrolling. */
#pragma once

#include "rules/norsca/panel.h"

/* The page has a height, and the painter shows at least one unit. */
void closeup_draw(const struct painter *painter);
