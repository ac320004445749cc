/* The fight screen: where the GM plays. */
#pragma once

#include "store/session.h"

struct terminal;

struct battle_exit {
    enum { BATTLE_QUIT, BATTLE_TO_START, BATTLE_OPEN } how;
    char *path; /* of BATTLE_OPEN: the file to play next, for the caller to free */
};

/* Plays the session until the GM leaves it or the terminal has gone. The caller has attached the session, and
 * closes it. `warnings`, from opening it, are shown first, and may be NULL. */
struct battle_exit battle_play(struct terminal *terminal, struct session *session,
                               const struct session_options *options, const struct diagnostics *warnings);
