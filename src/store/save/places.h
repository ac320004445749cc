/* Where saves go, and the list of those that have been played. */
#pragma once

#include "base/arena.h"

/* Where a save goes when it cannot be at `home`: a file under $XDG_STATE_HOME, always the same one. */
const char *place_of_refuge(struct arena *arena, const char *home);

/* Whichever of `home` and its refuge holds the later state of the fight. */
const char *place_of_latest(struct arena *arena, const char *home);

/* For a fight that has no file: a free name under $XDG_STATE_HOME. `title` may be NULL. */
const char *place_for_title(struct arena *arena, const char *title);

/* A free name beside a save: ford.earlier-1.save.yaml. */
const char *place_aside(struct arena *arena, const char *save, const char *label);

/* Puts a save first on the list. It is a convenience, so a failure is not reported. */
void place_remember(const char *save);
