/* Hit locations and wounds, and all that follows from them. A location is an index into a warrior's parts. */
#pragma once

#include "rules/vikings/warrior.h"

#define NO_LOCATION (-1)
#define HUMAN_LOCATIONS 7

extern const struct location AOV_HUMAN[HUMAN_LOCATIONS];

/* Works out the parts from the table of locations, hit points, armour and wounds. */
void aov_derive_body(struct combatant *combatant);
/* Only their hit points, when the total has changed. */
void aov_share_hit_points(struct combatant *combatant);

/* As it is typed: "right-leg". */
const char *aov_location_key(const struct combatant *combatant, int location);
/* As it is read: "right leg". */
const char *aov_location_name(struct arena *arena, const struct combatant *combatant, int location);
/* By its whole key; else NO_LOCATION. */
int aov_location_find(const struct combatant *combatant, const char *key);
/* By what was typed, or the command is rejected. NULL gives NO_LOCATION. */
int aov_location_typed(struct act *act, const struct combatant *combatant, const char *typed);

static inline bool is_limb(const struct body_part *part)
{
    return part->kind == KIND_LEG || part->kind == KIND_ARM;
}

static inline enum status worse(enum status a, enum status b)
{
    return a > b ? a : b;
}

/* What a warrior's wounds amount to. */
struct toll {
    enum status status;
    int maimed; /* bits of enum maiming */
    bool dying;
    bool bleeding;
};

struct toll aov_toll(const struct combatant *combatant);

/* The most of one blow that counts there: twice a limb's hit points, and elsewhere more than anyone has. */
int aov_most_taken(const struct combatant *combatant, int location);

/* What so much more damage there would do, after armour, in a few words: "useless arm". */
const char *aov_wound_outlook(const struct combatant *combatant, int location, int damage);

/* One blow's damage, after armour. With NO_LOCATION these two change only the total. */
void aov_wound(struct act *act, const struct combatant *combatant, int location, int damage);
void aov_heal(struct act *act, const struct combatant *combatant, int location, int amount);

/* As a round ends, for one who is bleeding. */
void aov_bleed(struct act *act, const struct combatant *combatant);
