/* A warrior in the JSON view. */
#include "rules/vikings/view.h"

#include "rules/vikings/blow.h"
#include "rules/vikings/order.h"

static struct node *report_weapon(struct arena *arena, const struct weapon *weapon)
{
    struct node *map = node_new(arena, NODE_MAP);
    node_put(map, "hp", node_int(arena, weapon->hp));
    if (weapon->stuck_in)
        node_put(map, "stuck", node_flag(arena, true));
    if (weapon->carried != CARRIED_READY)
        node_put(map, AOV_CARRIED[weapon->carried], node_flag(arena, true));
    return map;
}

static void put_modifier(struct arena *arena, struct node *map, const char *key, bool allowed,
                         const struct sum *sum)
{
    node_put(map, key, allowed ? node_int(arena, sum->total) : node_new(arena, NODE_NULL));
}

static struct node *report_modifiers(const struct fight *fight, const struct combatant *combatant,
                                     struct arena *arena)
{
    struct node *map = node_new(arena, NODE_MAP);
    struct blow own = blow_by(combatant, aov_first_weapon(fight, combatant));
    struct blow incoming = {.target = combatant};
    bool parries = !aov_defence_obstacle(fight, &incoming, DEFENCE_PARRY).why;
    bool has_shield = !aov_guard_obstacle(fight, combatant, SLOT_SHIELD, false).why;
    struct sum attack = {0};
    struct sum parry = {0};
    struct sum shield_parry = {0};
    struct sum dodge = {0};
    aov_attack_chance(fight, &own, &attack);
    aov_parry_chance(fight, combatant, own.slot, &parry);
    if (has_shield)
        aov_parry_chance(fight, combatant, SLOT_SHIELD, &shield_parry);
    aov_dodge_chance(fight, combatant, &dodge);
    put_modifier(arena, map, "attack", !aov_attack_obstacle(fight, &own).why, &attack);
    put_modifier(arena, map, "parry", parries, &parry);
    put_modifier(arena, map, "shield-parry", parries && has_shield, &shield_parry);
    put_modifier(arena, map, "dodge", !aov_defence_obstacle(fight, &incoming, DEFENCE_DODGE).why, &dodge);
    return map;
}

void aov_report(const struct fight *fight, const struct combatant *combatant, struct arena *arena,
                struct node *map)
{
    const struct warrior *warrior = warrior_of(combatant);
    struct node *wounds = node_put(map, "wounds", node_new(arena, NODE_MAP));
    for (int i = 0; i < warrior->part_count; i++)
        if (warrior->parts[i].wounds > 0 && !node_get(wounds, aov_location_key(combatant, i)))
            node_put(wounds, aov_location_key(combatant, i), node_int(arena, warrior->parts[i].wounds));
    node_put(map, "shield",
             warrior->shield.size ? report_weapon(arena, &warrior->shield) : node_new(arena, NODE_NULL));
    struct node *weapons = node_put(map, "weapons", node_new(arena, NODE_MAP));
    for (int slot = 0; slot < warrior->weapons.count; slot++)
        if (!node_get(weapons, weapon_name(combatant, slot)))
            node_put(weapons, weapon_name(combatant, slot), report_weapon(arena, weapon_at(combatant, slot)));
    node_put(map, "modifiers", report_modifiers(fight, combatant, arena));
    node_put(map, "dex-rank", node_int(arena, dex_rank(fight, combatant)));
    struct toll toll = aov_toll(combatant);
    node_put(map, "dying", node_flag(arena, toll.dying && combatant->status == STATUS_DOWN));
    node_put(map, "bleeding", node_flag(arena, toll.bleeding && combatant->status == STATUS_DOWN));
}
