/* The tables of attack against parry and attack against Dodge. */
#pragma once

#include "rules/vikings/roll.h"

enum grade { GRADE_NORMAL, GRADE_SPECIAL, GRADE_CRITICAL };

enum landing {
    LANDS_NOWHERE,
    LANDS_ON_TARGET,
    LANDS_ON_GUARD, /* and the excess on the target */
    LANDS_RIPOSTE,  /* the defender's guard strikes the attacking weapon */
};

/* What the guard loses or, in a riposte, the attacking weapon. */
enum loss { LOSES_ONE_IF_EXCESS, LOSES_THE_EXCESS, LOSES_IT_ALL };

struct result {
    unsigned char lands; /* enum landing */
    unsigned char grade; /* enum grade */
    unsigned char loss;  /* enum loss */
    bool ignores_armour;
};

/* No defence at all is a parry that fails. */
const struct result *aov_against_parry(enum level attack, enum level parry);
const struct result *aov_against_dodge(enum level attack, enum level dodge);

/* In a few words, for a prompt. */
const char *aov_result_text(struct arena *arena, const struct result *result);

extern const char *const AOV_GRADES[];
