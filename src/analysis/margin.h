/* Chances as people read them. */
#pragma once

#include "base/arena.h"

/* How far a chance that was counted in so many trials may be from the truth, 19 times in 20. */
double margin_of_error(double chance, long trials);

/* "31%". What is possible never shows as 0%, nor what is uncertain as 100%. */
const char *percent_text(struct arena *arena, double chance);
