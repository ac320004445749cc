/* The defender's part in an exchange: stay, parry, Dodge or nothing. */
#pragma once

#include "rules/vikings/blow.h"
#include "rules/vikings/result.h"

/* Fills in the defence and, for one that is rolled, the guard and the chance. */
void aov_choose_defence(struct act *act, struct blow *blow);

/* Rolls the parry or the Dodge. In a wall, a parry breaks rank. */
void aov_roll_defence(struct act *act, struct blow *blow);

/* What the blow would come to with a defence of that level. */
static inline const struct result *aov_result_of(const struct blow *blow, enum level defence)
{
    if (blow->defence == DEFENCE_DODGE)
        return aov_against_dodge(blow->level, defence);
    /* A blow that is meant to do something other than wound is turned by any parry as good as itself. */
    if (blow->intent != TO_WOUND && defence >= SUCCESS)
        return aov_against_dodge(blow->level, defence);
    return aov_against_parry(blow->level, defence);
}
