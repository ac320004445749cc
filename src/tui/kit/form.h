/* Several lines to fill in at once. Tab and the arrows go from one to another, and Enter takes them all. */
#pragma once

#include "tui/kit/editor.h"

struct blank {
    const char *label;
    const char *help;    /* shown while it has the cursor; may be NULL */
    const char *initial; /* what it holds at first; NULL for nothing */
    /* What Left and Right go through. Anything else can still be typed. */
    const char *const *choices;
    int choice_count;
    bool watched; /* form_run() returns when it is left, or another choice is taken */
    struct editor editor;
};

struct form {
    struct arena *arena;
    const char *title;
    const char *action; /* what Enter does: "add" */
    const char *status; /* a sentence under the blanks; may be NULL */
    enum tone status_tone;

    struct blank *blanks;
    int count;
    int at; /* which has the cursor */
    int first;
};

void form_add(struct form *form, struct blank blank);
/* Takes away all but the first so many. With 0, nothing is left to free. */
void form_truncate(struct form *form, int count);

/* Returns INPUT_ENTER, INPUT_ESCAPE, or INPUT_TAB for a watched blank. It can be run again. */
int form_run(struct terminal *terminal, struct form *form);

/* Without spaces at its ends, in the form's arena. */
const char *form_text(const struct form *form, int index);
/* Whether it no longer holds what it did at first. */
bool form_changed(const struct form *form, int index);
