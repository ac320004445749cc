#include "rules/vikings/fumble.h"

#include "fight/combatant.h"
#include "rules/vikings/state.h"

void aov_copy_fumbles(struct reading *reading)
{
    struct fight *fight = reading->fight;
    if (viking_scene(fight)->fumbles.count > 0)
        return;
    EACH_CHILD (entry, library_shelf(fight, "fumbles")) {
        struct viking_scene *scene = (void *)edit_scene(fight)->part;
        struct fumble *row = LIST_APPEND(&fight->arena, scene->fumbles);
        record_reset(&AOV_FUMBLE, row);
        record_read(reading, &AOV_FUMBLE, row, entry);
    }
}

/* Where rows overlap the first wins, since the GM's own come before those that are shipped. */
static const struct fumble *fumble_at(const struct fight *fight, int roll)
{
    static const struct fumble NO_ROW = {"no harm done"};
    const struct viking_scene *scene = viking_scene(fight);
    for (int i = 0; i < scene->fumbles.count; i++) {
        const struct fumble *row = &scene->fumbles.items[i];
        if (roll >= row->from && roll <= max_int(row->from, row->to))
            return row;
    }
    return &NO_ROW;
}

static void explain_fumble(struct prompt *prompt, const void *subject)
{
    const struct combatant *fumbler = subject;
    prompt_title(prompt, "%s's fumble", fumbler->name);
    for (int low = 1, high = 1; high <= 100; high++) {
        const struct fumble *row = fumble_at(prompt->fight, low);
        if (high < 100 && fumble_at(prompt->fight, high + 1) == row)
            continue;
        prompt_band(prompt, low, high, "%s", row->name);
        low = high + 1;
    }
}

static void hamper(struct act *act, const struct combatant *fumbler, const struct fumble *row)
{
    const struct score modifiers[] = {
        {"attack", row->penalty}, {"parry", row->penalty}, {"dodge", row->penalty}};
    struct scores scores = {arena_copy(&act->fight->arena, modifiers, sizeof modifiers), COUNT_OF(modifiers)};
    condition_add(act->fight, fumbler,
                  (struct condition){row->name, ENDS_WITH_ROUND, this_round(act) + 1, .modifiers = scores});
    say(act, "%s is at %d%% through round %d.", fumbler->name, row->penalty, this_round(act) + 1);
}

APART static void fumble(struct act *act, const struct combatant *fumbler, int slot)
{
    if (!is_up(fumbler))
        return;
    int roll = ask_roll(act, &(struct question){"fumble", fumbler, explain_fumble, fumbler, AOV_D100});
    const struct fumble *row = fumble_at(act->fight, roll);
    say(act, "%s's fumble (%d): %s.", fumbler->name, roll, row->name);
    if (row->penalty)
        hamper(act, fumbler, row);
    aov_wear(act, fumbler, slot, row->wear);
    if (row->drops)
        aov_drop(act, fumbler, slot);
    if (row->falls)
        aov_fall_prone(act, fumbler);
}

void aov_fumbles(struct act *act, const struct blow *blow)
{
    if (blow->level == FUMBLE)
        fumble(act, blow->attacker, blow->weapon);
    if (blow->defence_level == FUMBLE)
        fumble(act, blow->target, blow->guard);
}
