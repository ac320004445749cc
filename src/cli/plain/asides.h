/* The verbs that --plain has besides the game's: what the full screen does with its panels and keys. */
#pragma once

#include "cli/plain/table.h"

struct aside {
    const char *verb; /* NULL ends the table */
    const char *operands;
    const char *summary;
    void (*run)(struct table *table, const char *rest, bool forced);
    bool at_questions; /* it only prints, so it may come while a command waits for an answer */
    const char *also;  /* other words for it, between spaces */
};

extern const struct aside ASIDES[];

/* NULL if there is none. */
const struct aside *aside_find(const char *verb);

/* Returns false if the line does not start with one of them, or with one that can come now. */
bool aside_run(struct table *table, const char *line, bool at_question);
