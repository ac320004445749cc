/* Weapons and shields: which can be used, with what skill, and how they are worn down, dropped and taken up.
 *
 * A warrior's arms are named by slot, since an edit moves the list: an index into `weapons`, or one of these.
 */
#pragma once

#include "rules/vikings/summary.h"
#include "rules/vikings/warrior.h"

enum { SLOT_SHIELD = -1, SLOT_FIST = -2, SLOT_KICK = -3, SLOT_GRAPPLE = -4, NO_SLOT = -5 };

/* What everybody has: fist, kick and grapple, in that order. */
extern const struct weapon AOV_UNARMED[];

/* Any slot but NO_SLOT. */
static inline const struct weapon *weapon_at(const struct combatant *combatant, int slot)
{
    const struct warrior *warrior = warrior_of(combatant);
    if (slot >= 0)
        return &warrior->weapons.items[slot];
    return slot == SLOT_SHIELD ? &warrior->shield : &AOV_UNARMED[SLOT_FIST - slot];
}

static inline const char *weapon_name(const struct combatant *combatant, int slot)
{
    return weapon_at(combatant, slot)->name;
}

static inline bool is_shield(const struct weapon *weapon)
{
    return weapon->size != SHIELD_NONE;
}

static inline bool holds_shield(const struct warrior *warrior)
{
    return warrior->shield.size != SHIELD_NONE && warrior->shield.hp > 0 &&
           warrior->shield.carried == CARRIED_READY;
}

static inline bool holds_wall_shield(const struct warrior *warrior)
{
    return holds_shield(warrior) && warrior->shield.size >= SHIELD_MEDIUM;
}

/* Adds the names of their weapons and shield. */
void aov_offer_arms(const struct combatant *combatant, bool unarmed_too, struct words *words);
/* By its whole name; else NO_SLOT. */
int aov_slot_named(const struct combatant *combatant, const char *name);
/* By what was typed, or the command is rejected. */
int aov_slot_typed(struct act *act, const struct combatant *combatant, const char *typed);

/* Why it cannot be used now. A sheathed weapon can: it is drawn on the way. */
struct obstacle aov_weapon_obstacle(const struct fight *fight, const struct combatant *combatant, int slot);
/* Why it cannot parry now. */
struct obstacle aov_guard_obstacle(const struct fight *fight, const struct combatant *combatant, int slot,
                                   bool against_missile);

/* What they attack with when nobody says: the first weapon that can be used, a drawn one if possible. If none
 * can, the first all the same, or a fist for the unarmed. */
int aov_first_weapon(const struct fight *fight, const struct combatant *combatant);
/* What they parry with when nobody says, or NO_SLOT. */
int aov_first_guard(const struct fight *fight, const struct combatant *combatant, bool against_missile);
/* What their right hand could lose, or NO_SLOT. */
int aov_held_weapon(const struct combatant *combatant);

/* Works out what their weapons and shield come to in their hands. Call it whenever they gain or lose one. */
void aov_derive_arms(struct fight *fight, struct combatant *combatant);

/* Before modifiers, but halved for a shield that is too heavy, and capped for a rider. */
int aov_weapon_skill(const struct combatant *combatant, const struct weapon *weapon);

/* Notes an attack or a parry with it, since a shield and a two-handed weapon do not share a round. */
void aov_use(struct fight *fight, const struct combatant *combatant, int slot);

/* Not for an unarmed slot. The pointer lasts until the next edit. */
struct weapon *aov_edit_weapon(struct fight *fight, const struct combatant *combatant, int slot);

/* These two do nothing to NO_SLOT or to a part of the body. */
void aov_wear(struct act *act, const struct combatant *combatant, int slot, int points);
void aov_drop(struct act *act, const struct combatant *combatant, int slot);

/* Draws it or picks it up. A weapon becomes the first; returns its new slot. */
int aov_take_up(struct act *act, const struct combatant *combatant, int slot);

/* The attacker's roll to pull out an impaling weapon, or the victim's. */
void aov_free_weapon(struct act *act, const struct combatant *owner, int slot,
                     const struct combatant *puller);
