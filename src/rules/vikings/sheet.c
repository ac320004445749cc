/* All about one warrior. A small screen shows only the first lines, so those answer what a blow would ask. */
#include "rules/vikings/view.h"

#include "base/buffer.h"
#include "base/text.h"
#include "rules/vikings/damage.h"
#include "rules/vikings/order.h"

/* One line of sums, and beside it the sentences that they call for. */
struct sheet {
    const struct fight *fight;
    const struct combatant *who;
    struct page *page;
    const char *ends[VIKING_RULES]; /* of the penalties that have one, by their rule */
};

static void add_sum(struct sheet *sheet, const char *label, int base, const struct sum *sum)
{
    page_sum(sheet->page, label, base, sum);
    page_add(sheet->page, TONE_PLAIN, "   ");
    for (int i = 0; i < sum->count; i++)
        for (int rule = 0; rule < VIKING_RULES; rule++)
            if (sum->terms[i].rule == AOV_RULES[rule] && sum->terms[i].last_round)
                sheet->ends[rule] = term_until(sheet->fight, sheet->page->arena, &sum->terms[i]);
}

/* Returns why they cannot attack, if so. */
static struct obstacle add_sums(struct sheet *sheet)
{
    const struct fight *fight = sheet->fight;
    const struct combatant *who = sheet->who;
    struct blow own = blow_by(who, aov_first_weapon(fight, who));
    struct obstacle obstacle = aov_attack_obstacle(fight, &own);
    page_break(sheet->page);
    if (!obstacle.why) {
        struct sum sum = {.arena = sheet->page->arena};
        aov_attack_chance(fight, &own, &sum);
        add_sum(sheet, own.weapon->name, aov_attack_skill(&own), &sum);
    }
    int guard = aov_first_guard(fight, who, false);
    if (guard != NO_SLOT) {
        struct sum sum = {.arena = sheet->page->arena};
        aov_parry_chance(fight, who, guard, &sum);
        add_sum(sheet, guard == SLOT_SHIELD ? "shield" : "parry",
                aov_weapon_skill(who, weapon_at(who, guard)), &sum);
    }
    if (!aov_defence_obstacle(fight, &(struct blow){.target = who}, DEFENCE_DODGE).why) {
        struct sum sum = {.arena = sheet->page->arena};
        aov_dodge_chance(fight, who, &sum);
        add_sum(sheet, "Dodge", warrior_of(who)->dodge, &sum);
    }
    return obstacle;
}

static void add_wounds(struct page *page, const struct combatant *who)
{
    const struct warrior *warrior = warrior_of(who);
    int wounded = 0;
    for (int i = 0; i < warrior->part_count; i++) {
        const struct body_part *part = &warrior->parts[i];
        if (part->wounds > 0)
            page_add(page, part->wounds >= part->hp ? TONE_BAD : TONE_WARNING, "%s%s %d of %d",
                     wounded++ ? ", " : "Wounds: ", aov_location_name(page->arena, who, i), part->wounds,
                     part->hp);
    }
    page_add(page, TONE_PLAIN, "%s",
             wounded     ? "."
             : who->hurt ? "No wound in any one location."
                         : "Unwounded.");
    if (wounded)
        page_cite(page, RULE(WOUNDS));
}

static void add_cover(const struct fight *fight, const struct combatant *who, struct page *page)
{
    const struct combatant *right = formation_neighbour(fight, who, RIGHT);
    page_cite(page, RULE(COVER));
    page_cite(page, RULE(IN_THE_WALL));
    if (warrior_of(who)->broke_rank == fight->scene->round) {
        page_add(page, TONE_WARNING, "No Dodge. Broke rank: no cover this round. ");
        page_cite(page, RULE(BREAKING_RANK));
    } else if (right) {
        page_add(page, TONE_PLAIN, "No Dodge. Covered by %s's shield. ",
                 right->hidden && page->for_players ? "a neighbour" : right->name);
    } else {
        page_add(page, TONE_PLAIN, "No Dodge. Nobody covers the right: 1 more armour point there. ");
    }
}

static void add_situation(struct sheet *sheet)
{
    struct page *page = sheet->page;
    struct obstacle obstacle = add_sums(sheet);
    page_break(page);
    if (obstacle.why) {
        page_add(page, TONE_WARNING, "No attack: %s. ", obstacle.why);
        page_cite(page, AOV_RULES[obstacle.rule]);
    }
    for (int rule = 0; rule < VIKING_RULES; rule++)
        if (sheet->ends[rule])
            page_add(page, TONE_WARNING, "The %s penalty runs %s. ", AOV_RULES[rule]->name,
                     sheet->ends[rule]);
    if (in_wall(sheet->fight, sheet->who))
        add_cover(sheet->fight, sheet->who, page);
    add_wounds(page, sheet->who);
}

static void add_fall(struct page *page, const struct combatant *who)
{
    struct toll toll = aov_toll(who);
    if (who->status == STATUS_DEAD)
        page_line(page, TONE_BAD, "Dead.");
    else if (toll.bleeding)
        page_line(page, TONE_BAD, "Down and dying: loses 1 hit point as each round ends, until first aid.");
    else
        page_line(page, TONE_BAD, "%s", toll.dying ? "Down, and dying without first aid." : "Down.");
    page_cite(page, RULE(FIRST_AID));
    page_break(page);
    add_wounds(page, who);
}

static const char *rolls_text(struct arena *arena, const struct warrior *warrior, int location)
{
    int low = 0;
    int high = 0;
    for (int roll = 1; roll <= LOCATIONS_MAX; roll++) {
        if (warrior->part_by_roll[roll] == location) {
            low = low ? low : roll;
            high = roll;
        }
    }
    return low == high ? arena_printf(arena, "%d", low) : arena_printf(arena, "%d-%d", low, high);
}

static const char *cover_text(const struct fight *fight, const struct combatant *who, int location,
                              const struct page *page)
{
    const struct combatant *bearer = aov_covering_shield(fight, who, location);
    if (!bearer)
        return "+1 armour";
    if (page->for_players && (!bearer->player || bearer->hidden))
        return "a shield";
    return arena_printf(page->arena, "%s %d", bearer == who ? "own shield" : bearer->name,
                        warrior_of(bearer)->shield.hp);
}

static void add_locations(const struct fight *fight, const struct combatant *who, struct page *page)
{
    const struct warrior *warrior = warrior_of(who);
    bool covered = in_wall(fight, who) && warrior->broke_rank != fight->scene->round;
    int width = 9;
    for (int i = 0; i < warrior->part_count; i++)
        width = max_int(width, text_width(aov_location_key(who, i)));
    page_line(page, TONE_FAINT, "d20   %-*s    hp armour%s", width, "location", covered ? " cover" : "");
    for (int i = 0; i < warrior->part_count; i++) {
        const struct body_part *part = &warrior->parts[i];
        const char *name = aov_location_name(page->arena, who, i);
        page_line(page, TONE_FAINT, "%-5s ", rolls_text(page->arena, warrior, i));
        page_add(page,
                 part->wounds >= part->hp ? TONE_BAD
                 : part->wounds           ? TONE_WARNING
                                          : TONE_PLAIN,
                 "%s%*s %5s", name, width - text_width(name), "",
                 arena_printf(page->arena, "%d/%d", part->hp - part->wounds, part->hp));
        page_add(page, TONE_PLAIN, " %6d", part->armour);
        if (covered)
            page_add(page, TONE_GOOD, " %s", cover_text(fight, who, i, page));
    }
}

static void add_weapon(const struct fight *fight, const struct combatant *who, int slot, struct page *page)
{
    const struct weapon *weapon = weapon_at(who, slot);
    page_line(page, TONE_STRONG, "%s%s%s", weapon->size ? AOV_SHIELD_SIZES[weapon->size] : "",
              weapon->size ? " " : "", weapon_name(who, slot));
    page_add(page, TONE_PLAIN, " %d%%, %s", aov_weapon_skill(who, weapon),
             dice_text(page->arena, aov_damage_dice(page->arena, who, weapon, GRADE_NORMAL)));
    if (slot != SLOT_SHIELD)
        page_add(page, TONE_PLAIN, " %s%s", AOV_DAMAGE_TYPES[weapon->type], weapon->hands == 2 ? ", 2H" : "");
    if (weapon->length || weapon->range)
        page_add(
            page, TONE_PLAIN, ", %s m",
            number_hundredths_text(page->arena, weapon->use == USE_MELEE ? weapon->length : weapon->range));
    if (!weapon->natural)
        page_add(page, weapon->hp ? TONE_PLAIN : TONE_BAD, ", %d/%d hp", weapon->hp, weapon->max_hp);
    if (weapon->stuck_in)
        page_add(page, TONE_BAD, ", stuck in %s", combatant_by_id(fight, weapon->stuck_in)->name);
    else if (weapon->carried != CARRIED_READY)
        page_add(page, TONE_WARNING, ", %s", AOV_CARRIED[weapon->carried]);
}

static void add_numbers(const struct fight *fight, const struct combatant *who, struct page *page)
{
    const struct warrior *warrior = warrior_of(who);
    for (int slot = 0; slot < warrior->weapons.count; slot++)
        add_weapon(fight, who, slot, page);
    if (warrior->shield.size != SHIELD_NONE)
        add_weapon(fight, who, SLOT_SHIELD, page);
    page_line(page, TONE_PLAIN, "STR %d  CON %d  SIZ %d  DEX %d  INT %d  POW %d  CHA %d", warrior->str,
              warrior->con, warrior->siz, warrior->dex, warrior->intelligence, warrior->pow, warrior->cha);
    page_line(page, TONE_PLAIN, "DEX rank %d", dex_rank(fight, who));
    if (warrior->move > 0)
        page_add(page, TONE_PLAIN, ", move %d", warrior->move);
    for (int i = 0; i < warrior->skills.count; i++)
        page_add(page, TONE_PLAIN, ", %s %d%%", warrior->skills.items[i].name,
                 warrior->skills.items[i].value);
    if (in_wall(fight, who))
        page_line(page, TONE_PLAIN, "Knocked back only by SIZ %d or more.", 2 * warrior->siz);
    if (warrior->gripping)
        page_line(page, TONE_PLAIN, "Grappling %s.", combatant_by_id(fight, warrior->gripping)->name);
}

void aov_sheet(const struct fight *fight, const struct combatant *combatant, struct page *page)
{
    if (is_up(combatant))
        add_situation(&(struct sheet){fight, combatant, page});
    else
        add_fall(page, combatant);
    add_locations(fight, combatant, page);
    add_numbers(fight, combatant, page);
}
