/* What the kit's files share. Nothing outside the kit includes this. */
#pragma once

#include "base/buffer.h"
#include "tui/kit/terminal.h"

#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS
#include <curses.h>

/* Where a click means something. */
struct hotspot {
    struct rect rect;
    int key, target;
};

struct terminal {
    SCREEN *screen;
    WINDOW *keyboard; /* a pad, since reading from a window would also send it to the screen */
    bool unicode;
    bool gone;
    attr_t tones[TONE_SELECTED + 1];
    struct layer *top;

    /* Of the last frame. */
    struct arena frame;
    struct hotspot *hotspots;
    int hotspot_count;
    int cursor_x, cursor_y; /* -1 hides it */

    int ahead; /* a code that has been read and not yet used, or ERR */
    struct buffer paste;
};

/* keyboard.c */
void keyboard_open(struct terminal *terminal);
/* Turns what is waiting into an input, which is INPUT_NONE if it means nothing. It never sleeps for long. */
struct input keyboard_take(struct terminal *terminal);
bool keyboard_has_input(struct terminal *terminal);
