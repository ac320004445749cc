/* The full-screen front end. Each function returns the program's exit status. */
#pragma once

#include "store/session.h"

/* Plays an encounter or a save; with a NULL path, opens the start screen. `save` may be NULL. */
int tui_play(const char *path, const char *save, const struct session_options *options);

/* The players' view of a save, live and read-only. */
int tui_watch(const char *path, const struct session_options *options);
