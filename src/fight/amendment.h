/* Reading typed values within a command. */
#pragma once

#include "fight/act.h"

struct amendment {
    struct diagnostics diagnostics;
    struct reading reading;
};

/* Nothing between the two may ask or refuse, since the diagnostics would never be freed. */
void amendment_begin(struct amendment *amendment, struct act *act);

/* Has the game review the fight, and sorts the order. Warnings go to the log; an error ends the command. */
void amendment_end(struct amendment *amendment, struct act *act);
