#include "rules/games.h"

#include "rules/generic/generic.h"

const struct game *const GAMES[] = {
    &GENERIC,
    NULL,
};
