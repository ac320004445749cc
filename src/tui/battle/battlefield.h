/* The field: cards in their ranks, or the game's own picture, if it has one.
 */
#pragma once

#include "tui/battle/view.h"

void battlefield_draw(struct view *view, struct pane pane);

/* Selects the next one in that direction, going by the last frame. */
void battlefield_move(struct view *view, int right, int down);

/* Up and down if there is more that way, and otherwise sideways. */
void battlefield_scroll(struct view *view, int steps);
