/* The field as cards: a deployment's rows, drawn as richly as will fit. */
#pragma once

#include "tui/battle/view.h"

/* `pane` has its border already, and `inside` is what that encloses. */
void draw_ranks(struct view *view, struct pane pane, struct pane inside);
