/* The fight screen's keys. One table gives what they do, the help, the bottom line and the menu. */
#pragma once

#include "tui/battle/table.h"

#define KEY_INPUTS_MAX 8

struct key {
    const char *name; /* NULL ends the table */
    const char *help;
    void (*run)(struct table *table);
    int inputs[KEY_INPUTS_MAX];
    const char *hint; /* for the bottom line; NULL keeps it off */
    /* Why it can do nothing now, or NULL. May itself be NULL. */
    const char *(*obstacle)(const struct table *table);
    bool in_menu; /* the table's, under `m` */
};

extern const struct key KEYS[];

/* Acts on table->input, if it is one of the keys. */
void keys_dispatch(struct table *table);

/* What is possible now, for the bottom line. */
const struct hint *key_hints(const struct table *table, struct arena *arena);
