#include "rules/clash/tables.h"

#include <stddef.h>

const char *const CLASH_SIZE_NAMES[] = {"none", "fang", "scale", "talon", "wing", "dragon", NULL};

const int CLASH_PENALTIES[] = {0, -1, -2, -4, -6, -8};

const struct muster CLASH_MUSTERS[] = {
    [SIZE_HERO] = {1, 0, 0, {1, 2, 2, 1}},      [SIZE_FANG] = {5, 8, 2, {1, 1, 1}},
    [SIZE_SCALE] = {25, 6, 4, {1, 2, 3, 1}},    [SIZE_TALON] = {125, 4, 6, {2, 3, 4, 1, 1}},
    [SIZE_WING] = {250, 2, 8, {2, 4, 6, 2, 2}}, [SIZE_DRAGON] = {500, 0, 10, {3, 5, 7, 2, 2, 1}},
};

int clash_track_length(enum size size)
{
    int length = 1;
    for (int stage = 0; stage < STAGES; stage++)
        length += CLASH_MUSTERS[size].levels[stage];
    return length;
}

const char *const CLASH_SHIELD_NAMES[] = {"none", "buckler", "target", "tower", NULL};

const struct shield_bonus CLASH_SHIELDS[] = {
    [SHIELD_BUCKLER] = {1, 0},
    [SHIELD_TARGET] = {1, 1},
    [SHIELD_TOWER] = {1, 2},
};
