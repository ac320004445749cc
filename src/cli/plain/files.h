/* The asides that read and write files. None replaces a file unless it is forced. */
#pragma once

#include "cli/plain/table.h"

void aside_bring(struct table *table, const char *rest, bool forced);
void aside_keep(struct table *table, const char *rest, bool forced);
void aside_survivors(struct table *table, const char *rest, bool forced);
void aside_save(struct table *table, const char *rest, bool forced);
