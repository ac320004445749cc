/* Which units touch, who of them fights, and how many attacks are left to make.
 *
 * A `unit` here is never a joined character; a `member` may be. */
#pragma once

#include "rules/norsca/unit.h"

#define FLANKING_STRENGTH 5

static inline const struct combatant *contact_enemy(const struct fight *fight, const struct contact *contact)
{
    return combatant_by_id(fight, contact->enemy);
}

/* NULL if they do not touch. */
const struct contact *contact_with(const struct combatant *unit, const struct combatant *enemy);
/* `contact` is one of the unit's. Pointers to its contacts, but for the one returned, are stale afterwards.
 */
struct contact *contact_edit(struct fight *fight, const struct combatant *unit,
                             const struct contact *contact);

/* Gives a unit a contact as it is described, and the enemy the other half of it. Each must have room. */
void contact_add(struct fight *fight, const struct combatant *unit, struct contact contact);
/* Parts a unit from all of its enemies. */
void contacts_break(struct fight *fight, const struct combatant *unit);

/* Whether it touches a living enemy; on that face. */
bool unit_engaged(const struct fight *fight, const struct combatant *unit);
bool unit_engaged_on(const struct fight *fight, const struct combatant *unit, enum face face);

/* A wedge's side is no flank. */
bool face_is_flank(const struct combatant *unit, enum face face);
/* "front", "point", "left flank", "right side" or "rear". */
const char *face_name(const struct combatant *unit, enum face face);

int unit_rank_bonus(const struct fight *fight, const struct combatant *unit, enum moment moment);

/* The places that touch an enemy on that face, in its layout before casualties. */
struct places unit_fighting_places(const struct fight *fight, const struct combatant *unit, enum face face);
/* How many of its own models fight. */
int unit_fighters(const struct fight *fight, const struct combatant *member);
/* Whether a joined character and the enemy of that contact can strike one another. */
bool contact_reaches(const struct fight *fight, const struct contact *contact,
                     const struct combatant *character);

int unit_attacks_each(const struct combatant *member);
/* What a member can still make against the enemy of one of its unit's contacts. */
int contact_attacks_left(const struct fight *fight, const struct combatant *member,
                         const struct contact *contact);
/* The first contact against which it has any, or NULL. */
const struct contact *contact_to_strike(const struct fight *fight, const struct combatant *member);

/* Forgets a unit's attacks, wounds done and models slain: its round of combat is over. */
void contacts_refresh(struct fight *fight, const struct combatant *unit);
/* Brings the models that have lapped round back into their ranks. */
void contacts_unlap(struct fight *fight, const struct combatant *unit);
