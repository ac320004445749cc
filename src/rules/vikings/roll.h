/* The d100, and its five levels of success. */
#pragma once

#include "rules/vikings/warrior.h"

enum level { FUMBLE, FAILURE, SUCCESS, SPECIAL, CRITICAL, LEVELS };

extern const char *const AOV_LEVELS[LEVELS];
extern const struct dice AOV_D100;

/* The highest roll that reaches a level, or a better one. */
static inline int highest_roll(enum level level, int chance)
{
    switch (level) {
    case CRITICAL:
        return clamp((chance + 10) / 20, 1, 95);
    case SPECIAL:
        return clamp((chance + 2) / 5, 1, 95);
    case SUCCESS:
        return clamp(chance, 5, 95);
    case FAILURE:
        return min_int(100 - (110 - clamp(chance, 0, 100)) / 20, 99);
    default:
        return 100;
    }
}

/* Counting the levels reached, rather than searching, spares the processor a guess at each roll. */
static inline enum level level_of(int roll, int chance)
{
    return (enum level)((roll <= highest_roll(FAILURE, chance)) + (roll <= highest_roll(SUCCESS, chance)) +
                        (roll <= highest_roll(SPECIAL, chance)) + (roll <= highest_roll(CRITICAL, chance)));
}

static inline int resistance_chance(int active, int passive)
{
    return clamp(50 + 5 * ((long long)active - passive), 5, 95);
}

/* For `explain`: the rolls that give one level, and what that would mean. `meaning` may be NULL. */
void aov_level_band(struct prompt *prompt, enum level level, int chance, const char *meaning);

/* A roll that stands alone. */
struct trial {
    const char *question;
    const struct combatant *who;
    const char *title; /* "Battle" */
    int chance;
    const char *modified_as; /* the kind of roll whose modifiers from conditions apply, or NULL */
    int mod;
    /* What each level would mean. Where none is given, that of a plain success or failure stands. */
    const char *meanings[LEVELS];
};

/* Asks for the roll, and tells how it went. */
enum level aov_try(struct act *act, const struct trial *trial);
