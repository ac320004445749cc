/* --plain: the whole game line by line. It never moves the cursor or rewrites a line, and draws a picture
 * only when asked, so it suits a screen reader, a dumb terminal or a pipe. */
#pragma once

#include "cli/usage.h"

enum exit_status plain_play(const struct invocation *call);
