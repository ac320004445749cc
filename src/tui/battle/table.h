/* The GM's screen: what it is doing, apart from what can be undone, and how it is laid out. */
#pragma once

#include "tui/battle/battle.h"
#include "tui/battle/view.h"
#include "tui/kit/editor.h"
#include "tui/screens/screens.h"

#define AUTO_KEY 'e' /* which is held down, and so must answer nothing */
#define ODDS_KEY '%' /* which no search or answer needs, so that it works everywhere */

struct table {
    struct terminal *terminal;
    struct session *session;
    struct fight *fight;
    struct desk desk;
    struct view view;

    struct input input; /* that is being acted on */
    struct recall recall;
    struct buffer notice; /* shown until the next key */
    bool odds_hidden;
    bool can_attack; /* whoever has the turn, as the screen last came to rest */
    bool travelled;  /* the last command was undo or redo */
    int log_back;    /* how many rows the log is scrolled from its end */
    int log_fresh;   /* its first line from the last command */
    bool leaving;
    struct battle_exit exit;

    struct pane field_pane, order_pane, log_pane; /* of the last frame, for the mouse */
};

/* 1 or -1 for an arrow, or one of hjkl, along that axis; else 0. */
static inline int key_rightward(int key)
{
    return (key == INPUT_RIGHT || key == 'l') - (key == INPUT_LEFT || key == 'h');
}

static inline int key_downward(int key)
{
    return (key == INPUT_DOWN || key == 'j') - (key == INPUT_UP || key == 'k');
}

/* How one step of a dialogue with the GM ends. */
enum step { STEP_ON, STEP_BACK, STEP_CANCEL };

/* A question's place at the foot of the screen, where it leaves the field in view. */
struct dock {
    const char *title;
    int rows; /* that it would like */
    const struct hint *hints;
    const struct events *pending; /* what the command has done so far, for the log; may be NULL */
    bool covers_log;              /* it takes no room from the field that it can do without */
};

/* A layer's `draw`, for the screen at rest. */
void table_draw(struct pane screen, void *table);

/* Draws the screen with a dock, and returns the dock's inside for the caller to fill. */
struct pane table_draw_docked(struct table *table, struct pane screen, struct dock dock);
/* A pane as wide as that inside will be, to measure with. */
struct pane dock_measure(struct pane screen);

/* Adds a sentence to the notice, unless it is there already. */
void table_notify(struct table *table, const char *format, ...) PRINTF_LIKE(2, 3);

/* Scrolls what the wheel is over, or the log for Page Up and Page Down. False for any other input. */
bool table_scroll(struct table *table, struct input input);
