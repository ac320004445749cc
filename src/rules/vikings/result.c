#include "rules/vikings/result.h"

const char *const AOV_GRADES[] = {"normal", "special", "critical"};

/* clang-format off */
#define NOTHING {LANDS_NOWHERE}
#define HIT(grade) {LANDS_ON_TARGET, GRADE_##grade}
#define GUARD(grade, loss) {LANDS_ON_GUARD, GRADE_##grade, LOSES_##loss}
#define RIPOSTE(grade, loss) {LANDS_RIPOSTE, GRADE_##grade, LOSES_##loss}
#define CRITICAL_HIT {LANDS_ON_TARGET, GRADE_CRITICAL, .ignores_armour = true}
#define CRITICAL_ON_GUARD(loss) {LANDS_ON_GUARD, GRADE_SPECIAL, LOSES_##loss, .ignores_armour = true}

/* By the level of the attack, then of the parry: critical, special, success, failure, fumble. */
static const struct result AGAINST_PARRY[LEVELS][LEVELS] = {
    [CRITICAL] = {GUARD(NORMAL, ONE_IF_EXCESS), CRITICAL_ON_GUARD(ONE_IF_EXCESS), CRITICAL_ON_GUARD(IT_ALL),
                  CRITICAL_HIT, CRITICAL_HIT},
    [SPECIAL] =  {RIPOSTE(NORMAL, ONE_IF_EXCESS), GUARD(NORMAL, ONE_IF_EXCESS), GUARD(SPECIAL, THE_EXCESS),
                  HIT(SPECIAL), HIT(SPECIAL)},
    [SUCCESS] =  {RIPOSTE(SPECIAL, THE_EXCESS), RIPOSTE(NORMAL, ONE_IF_EXCESS), GUARD(NORMAL, ONE_IF_EXCESS),
                  HIT(NORMAL), HIT(NORMAL)},
    [FAILURE] =  {RIPOSTE(SPECIAL, IT_ALL), RIPOSTE(SPECIAL, THE_EXCESS), RIPOSTE(NORMAL, ONE_IF_EXCESS),
                  NOTHING, HIT(NORMAL)},
    [FUMBLE] =   {RIPOSTE(SPECIAL, IT_ALL), RIPOSTE(SPECIAL, THE_EXCESS), RIPOSTE(NORMAL, ONE_IF_EXCESS),
                  NOTHING, NOTHING},
};
/* clang-format on */

const struct result *aov_against_parry(enum level attack, enum level parry)
{
    return &AGAINST_PARRY[attack][CRITICAL - parry];
}

const struct result *aov_against_dodge(enum level attack, enum level dodge)
{
    static const struct result DODGED = NOTHING, GRAZED = HIT(SPECIAL);
    if (dodge >= attack)
        return &DODGED;
    if (attack == CRITICAL && dodge == SPECIAL)
        return &GRAZED;
    return aov_against_parry(attack, FUMBLE);
}

const char *aov_result_text(struct arena *arena, const struct result *result)
{
    const char *armour = result->ignores_armour ? ", no armour" : "";
    switch (result->lands) {
    case LANDS_ON_TARGET:
        return arena_printf(arena, "%s damage%s", AOV_GRADES[result->grade], armour);
    case LANDS_ON_GUARD:
        return result->grade == GRADE_NORMAL ? "blocked"
                                             : arena_printf(arena, "blocks special damage%s", armour);
    case LANDS_RIPOSTE:
        return "riposte";
    default:
        return "no harm";
    }
}
