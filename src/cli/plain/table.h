/* What the parts of --plain share: the fight on the table, and the lines that the GM types. */
#pragma once

#include "cli/usage.h"

struct table {
    const struct invocation *call;
    struct session *session;
    struct arena arena;  /* lasts until the next command is read */
    struct buffer ahead; /* a line that was read too soon */
    char *saving;        /* what was last said about the save */
    bool with_odds;      /* beside each choice */
    bool leaving;        /* the input has ended, or the GM has quit */
};

/* Prompts, and returns the next line, trimmed. NULL for Ctrl-C, or once `leaving`. */
const char *table_read_line(struct table *table, const char *prompt);

/* The next read gives this line again, without a prompt. */
void table_unread(struct table *table, const char *line);

/* The first word of some text, quoted as in any command. `*rest` is what follows, past the spaces. */
const char *table_word(struct table *table, const char *text, const char **rest);
/* All of the text as one name, which needs no quotes but may have them. */
const char *table_unquote(struct table *table, const char *text);

/* The game's command that a line starts with, or NULL. */
const struct command *table_command(struct table *table, const char *line);

/* A page for this terminal, or for a pipe. */
struct page table_page(struct table *table);

enum asking table_asking(const struct table *table);

/* Whether leaving now would lose a command. */
bool table_at_risk(const struct table *table);

/* Says where the fight is being saved, or why it is not. */
void table_tell_saving(struct table *table);
/* The same, if that has changed. */
void table_mind_saving(struct table *table);
