/* Playing one command at the table: its questions, its refusal, and what the screen does afterwards. */
#pragma once

#include "tui/battle/table.h"

/* STEP_ON once it is done; STEP_BACK if the GM has gone back past its first question, or would change what
 * was refused. Under --manual everything is asked, whatever `asking` says. */
enum step run_line(struct table *table, const char *line, enum asking asking);

/* The command line that the game says is due, or NULL. */
const char *what_is_due(const struct table *table);
/* Returns whether there was one. */
bool run_what_is_due(struct table *table);

/* Why a command cannot be. */
struct refusal {
    const char *message; /* NULL if it can */
    const struct rule *rule;
    bool forcible;
    bool of_another; /* it is about someone who was only tried, and whom the GM has not chosen */
};

/* Tries a line as far as its first question, and changes nothing. */
struct refusal probe_line(struct table *table, const char *line, struct arena *arena);

/* With its rule's summary. STEP_ON means that the GM forces it. */
enum step show_refusal(struct table *table, struct refusal refusal);

/* The line's odds in brief, or "". */
const char *line_odds(struct table *table, const char *line, struct arena *arena);
