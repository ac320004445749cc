#include "rules/games.h"

const struct game *const GAMES[] = {
    NULL,
};
