#include "analysis/margin.h"

#include <math.h>

#define Z_95 1.96
#define ROUNDING_NOISE 1e-9

/* Agresti and Coull's interval, which unlike the plain one does not shrink to nothing at 0 and 1. */
double margin_of_error(double chance, long trials)
{
    double padded = (double)trials + Z_95 * Z_95;
    double centre = (chance * (double)trials + Z_95 * Z_95 / 2) / padded;
    return Z_95 * sqrt(centre * (1 - centre) / padded);
}

const char *percent_text(struct arena *arena, double chance)
{
    if (chance > ROUNDING_NOISE && chance < 0.005)
        return "<1%";
    if (chance < 1 - ROUNDING_NOISE && chance >= 0.995)
        return ">99%";
    return arena_printf(arena, "%ld%%", lround(100 * chance));
}
