/* Where units stand: the high ground, fortifications and their breaches, and flanks. */
#pragma once

#include "rules/clash/state.h"

/* On the field's hill, or on their fort's own. */
static inline bool on_high_ground(const struct combatant *combatant)
{
    const struct unit *unit = unit_of(combatant);
    return unit->fortification ? unit->high_ground != HIGH_GROUND_NO : unit->high_ground == HIGH_GROUND_YES;
}

/* On the field's hill. */
static inline bool holds_the_hill(const struct combatant *combatant)
{
    return is_up(combatant) && on_high_ground(combatant) && !unit_of(combatant)->fortification;
}

/* NULL if nobody holds it. */
const struct combatant *clash_hill_holder(const struct fight *fight);

/* Whether `attacker` is a hero who has yet to breach the target's fortifications. */
static inline bool is_walled_out(const struct combatant *attacker, const struct combatant *target)
{
    const struct unit *unit = unit_of(target);
    return unit->fortification && !is_army(attacker) && ids_find(unit->breached_by, attacker->id) < 0;
}

void clash_climb(struct act *act, const struct combatant *army);
/* With `ground` unstated, the fort has a hill unless the army says that it has none. */
void clash_fortify(struct act *act, const struct combatant *army, int rating, enum high_ground ground);
void clash_breach(struct act *act, const struct combatant *hero, const struct combatant *army);
void clash_flank(struct act *act, const struct combatant *flanker, const struct combatant *target);
