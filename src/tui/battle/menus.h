/* The three menus, which between them hold every command of the game. What is not possible stays in them,
 * with the reason. */
#pragma once

#include "tui/battle/table.h"

void show_wall_menu(struct table *table);
/* Of the selected one. */
void show_combatant_menu(struct table *table);
void show_table_menu(struct table *table);
