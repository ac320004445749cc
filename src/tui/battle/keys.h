/* The fight screen's keys. One table gives what they do, the help, the bottom line, the menu, and their names
 * on the `:` line. */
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
    bool in_menu;     /* the table's, under `m` */
    const char *word; /* for the `:` line, or the verb of the command that it starts; may be NULL */
};

extern const struct key KEYS[];

/* NULL if none has that word. */
const struct key *key_for(const char *word);
/* The character that does the same as that word, or 0. */
int letter_for(const char *word);

/* Runs it, or says why it can do nothing now. */
void key_press(struct table *table, const struct key *key);
/* Acts on table->input, if it is one of the keys. */
void keys_dispatch(struct table *table);

/* What is possible now, for the bottom line. */
const struct hint *key_hints(const struct table *table, struct arena *arena);
