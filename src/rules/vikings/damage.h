/* The dice of a blow's damage, and the asking of them and of its location. */
#pragma once

#include "rules/vikings/blow.h"
#include "rules/vikings/result.h"

/* The weapon's dice with the damage modifier, at that grade. */
struct dice aov_damage_dice(struct arena *arena, const struct combatant *striker, const struct weapon *weapon,
                            enum grade grade);

struct damage {
    const char *question;
    const struct combatant *striker;
    const struct weapon *weapon;
    enum grade grade;
    int harmless;        /* totals up to this all come to the same */
    const char *stopper; /* what stops those, for the prompt: "shield" */
    /* If the location is known, the prompt shows what each total would do there. */
    const struct combatant *victim;
    int location;
    int protection; /* shield and armour together */
    bool alone;     /* as the blow is; aov_roll_damage() fills it in */
};

/* The total, never below 0. Where no total could be more than harmless, nobody is asked. */
int aov_roll_damage(struct act *act, const struct blow *blow, const struct damage *damage);

/* Where the blow lands: where it was aimed, or by the d20. */
int aov_roll_location(struct act *act, const struct blow *blow);
