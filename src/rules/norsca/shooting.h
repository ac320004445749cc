/* Bows and war machines. */
#pragma once

#include "rules/norsca/unit.h"

enum shelter { SHELTER_NONE, SHELTER_SOFT, SHELTER_HARD };

struct volley {
    const struct combatant *by;
    const struct combatant *at; /* may be NULL for shooting_to_hit() */
    bool long_range;
    enum shelter cover;
    bool at_charge; /* it stands and shoots, however it has moved */
};

int shooting_strength(const struct combatant *member);

/* The places from which a unit with missiles shoots. */
struct places shooting_places(const struct combatant *unit, bool moved);
/* How many of a member's own models are placed to shoot. */
int shooting_shooters(const struct fight *fight, const struct combatant *member);
/* Whether the rules let it shoot now. */
bool shooting_ready(const struct fight *fight, const struct combatant *member);

/* The score needed, up to NEVER. With an arena, it leaves in `why` how that comes about. */
int shooting_to_hit(const struct fight *fight, const struct volley *volley, struct arena *arena,
                    const char **why);

/* Shoots, takes off the casualties and tests for panic. */
void shooting_shoot(struct act *act, const struct volley *volley);
