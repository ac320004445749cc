#include "rules/labyrinth/defence.h"

#include "rules/labyrinth/rules.h"
#include "rules/labyrinth/wall.h"

#include <string.h>

const char *const LL_QUARTER_NAMES[] = {"front", "flank", "rear", NULL};

int ll_armour_class(const struct fight *fight, const struct combatant *combatant, enum quarter from,
                    struct sum *sum)
{
    const struct warrior *warrior = warrior_of(combatant);
    if (has_shield_ready(fight, combatant)) {
        bool large = warrior->shield == SHIELD_LARGE && options_of(fight)->shield_sizes == SHIELD_SIZES_COUNT;
        sum_add(sum, large ? -2 : -1, &LL_SHIELD, 0);
        if (standing_wall(fight, combatant) && from != FROM_REAR)
            sum_add(sum, -1, &LL_WALL, 0);
    }
    sum_conditions(sum, combatant, "ac");
    return warrior->ac + sum->total;
}

int ll_opponents(const struct fight *fight, const struct combatant *member)
{
    const struct warrior *warrior = warrior_of(member);
    int count = 0;
    while (warrior->beset == fight->scene->round && count < OPPONENTS_MOST && warrior->opponents[count])
        count++;
    return count;
}

bool ll_is_opponent(const struct fight *fight, const struct combatant *member,
                    const struct combatant *attacker)
{
    struct ids opponents = {warrior_of(member)->opponents, ll_opponents(fight, member)};
    return ids_find(opponents, attacker->id) >= 0;
}

int ll_opponent_limit(const struct fight *fight, const struct combatant *member,
                      const struct combatant *newcomer)
{
    if (options_of(fight)->attacker_limit == ATTACKER_LIMIT_NONE || !standing_wall(fight, member) ||
        is_corner(fight, member))
        return 0;
    bool any_long = newcomer && ll_long_weapon(newcomer);
    for (int i = ll_opponents(fight, member) - 1; i >= 0; i--)
        any_long = any_long || ll_long_weapon(combatant_by_id(fight, warrior_of(member)->opponents[i]));
    return any_long ? 3 : 2;
}

bool ll_has_room_for(const struct fight *fight, const struct combatant *target,
                     const struct combatant *attacker)
{
    int limit = ll_opponent_limit(fight, target, attacker);
    return !limit || ll_opponents(fight, target) < limit || ll_is_opponent(fight, target, attacker);
}

void ll_count_opponent(struct fight *fight, const struct combatant *target, const struct combatant *attacker)
{
    if (!formation_of(fight, target) || ll_is_opponent(fight, target, attacker))
        return;
    int count = ll_opponents(fight, target);
    if (count == OPPONENTS_MOST)
        return;
    struct warrior *warrior = edit_warrior(fight, target);
    if (count == 0)
        memset(warrior->opponents, 0, sizeof warrior->opponents);
    warrior->beset = fight->scene->round;
    warrior->opponents[count] = attacker->id;
}
