#include "rules/games.h"

#include "rules/clash/clash.h"
#include "rules/generic/generic.h"
#include "rules/labyrinth/labyrinth.h"
#include "rules/norsca/norsca.h"
#include "rules/vikings/vikings.h"

const struct game *const GAMES[] = {
    &VIKINGS, &LABYRINTH, &NORSCA, &CLASH, &GENERIC, NULL,
};
