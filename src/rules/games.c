#include "rules/games.h"

#include "rules/clash/clash.h"
#include "rules/generic/generic.h"
#include "rules/labyrinth/labyrinth.h"

const struct game *const GAMES[] = {
    &LABYRINTH,
    &CLASH,
    &GENERIC,
    NULL,
};
