/* What a warrior does other than attack. */
#pragma once

#include "rules/vikings/warrior.h"

void aov_stand(struct act *act, const struct combatant *combatant);
void aov_move(struct act *act, const struct combatant *combatant, int metres);

/* Draws or picks up a weapon or shield, which may be their own. `slot` is the owner's. */
void aov_take(struct act *act, const struct combatant *combatant, int slot, const struct combatant *owner);
void aov_sheathe(struct act *act, const struct combatant *combatant, int slot);
/* Pulls out their own impaling weapon, or else one that is stuck in them. */
void aov_free(struct act *act, const struct combatant *combatant);

void aov_retreat(struct act *act, const struct combatant *combatant);
void aov_flee(struct act *act, const struct combatant *combatant);

/* With NO_LOCATION, the gravest wound is treated. */
void aov_first_aid(struct act *act, const struct combatant *healer, const struct combatant *patient,
                   int location);

/* A roll of a skill, of a weapon's skill, or of a characteristic times five. */
void aov_check(struct act *act, const struct combatant *combatant, const char *typed, int mod);
/* Adds all that aov_check() could roll. */
void aov_offer_skills(const struct combatant *combatant, struct words *words);
