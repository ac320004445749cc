#include "fight/wall.h"

#include <stddef.h>

const char *const WALL_STATE_NAMES[WALL_STATES + 1] = {
    "holding", "forming", "moving", "reforming", "broken", "rallying", NULL,
};

#define HOLDING WALL_HOLDING
#define FORMING WALL_FORMING
#define MOVING WALL_MOVING
#define REFORMING WALL_REFORMING
#define BROKEN WALL_BROKEN
#define RALLYING WALL_RALLYING

// clang-format off
static const enum wall_state NEXT[WALL_STATES][WALL_EVENTS] = {
    /*             round ends  ...gapped  moves     gap opens  breaks  rallies    ready      falters */
    [FORMING]   = {HOLDING,    HOLDING,   FORMING,  FORMING,   BROKEN, FORMING,   HOLDING,   FORMING},
    [HOLDING]   = {HOLDING,    HOLDING,   MOVING,   REFORMING, BROKEN, HOLDING,   HOLDING,   REFORMING},
    [MOVING]    = {HOLDING,    REFORMING, MOVING,   MOVING,    BROKEN, MOVING,    MOVING,    REFORMING},
    [REFORMING] = {HOLDING,    REFORMING, MOVING,   REFORMING, BROKEN, REFORMING, REFORMING, REFORMING},
    [BROKEN]    = {BROKEN,     BROKEN,    BROKEN,   BROKEN,    BROKEN, RALLYING,  BROKEN,    BROKEN},
    [RALLYING]  = {HOLDING,    HOLDING,   RALLYING, RALLYING,  BROKEN, RALLYING,  HOLDING,   RALLYING},
};
// clang-format on

enum wall_state wall_after(enum wall_state state, enum wall_event event)
{
    return NEXT[state][event];
}
