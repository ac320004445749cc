/* Ctrl-C as a request to stop what is going on, and not the program. */
#pragma once

#include <stdbool.h>

/* From now on Ctrl-C is noted, and breaks off a read that is waiting. */
void interrupt_catch(void);

/* Whether it has been pressed since this was last asked. */
bool interrupted(void);
