/* A formation's states, and the one table by which they change. */
#pragma once

enum wall_state {
    WALL_HOLDING,
    WALL_FORMING,
    WALL_MOVING,
    WALL_REFORMING,
    WALL_BROKEN,
    WALL_RALLYING,
    WALL_STATES,
};

enum wall_event {
    WALL_ROUND_ENDS,        /* with no gap penalty left to run */
    WALL_ROUND_ENDS_GAPPED, /* with one that runs on */
    WALL_MOVES,
    WALL_GAP_OPENS,
    WALL_BREAKS,
    WALL_RALLIES,
    WALL_READY,   /* in games where forming or rallying takes no time */
    WALL_FALTERS, /* a gap stays open, in games where that halts even a moving wall */
    WALL_EVENTS,
};

/* NULL-terminated, for FIELD_WORD. */
extern const char *const WALL_STATE_NAMES[WALL_STATES + 1];

/* An event that means nothing in a state leaves it as it is. */
enum wall_state wall_after(enum wall_state state, enum wall_event event);
