/* Asking the GM for one slot of a draft: from a list, with odds and refusals beside it, or by typing.
 *
 * Each returns a key as those of dock.h do. INPUT_ENTER means that the slot is filled, and INPUT_TAB that the
 * GM wants the draft's options. */
#pragma once

#include "tui/battle/draft.h"

int fill_slot(struct draft *draft, struct slot *slot);

/* The `rounds` and `until` slots of a condition, as one question. */
int fill_duration(struct draft *draft);

/* The optional slots, in a list from which any can be filled or emptied. With `is_last` the list starts with
 * an entry that runs the command; otherwise it closes once one has been filled. */
int fill_options(struct draft *draft, bool is_last);
bool draft_has_options(const struct draft *draft);

/* "attack Ari with=axe · Whom?" */
const char *draft_title(const struct draft *draft, const char *question);
/* For the bottom line: Enter, then `more`, which may be NULL, then the options, back and cancel. */
const struct hint *draft_hints(const struct draft *draft, struct arena *arena, const char *enter,
                               const struct hint *more);
