#include "rules/norsca/closeup.h"

#include "base/number.h"
#include "base/text.h"

#define LIST_WIDTH_LEAST 24 /* so that the list stays where it is as its words change */
#define GAP 2

struct closeup {
    const struct painter *painter;
    struct stage stage;
    struct panel panel;
    int name_width;
};

/* The units of the home side, or all their enemies. */
struct army {
    const struct combatant **units;
    int count;
    int middle; /* the one to keep in view */
};

static struct stage build_stage(const struct painter *painter)
{
    const struct fight *fight = painter->fight;
    const struct combatant *unit = painter->chosen;
    EACH_COMBATANT (each, fight)
        if (!painter_shows(painter, unit))
            unit = each;
    bool *placed = arena_alloc(painter->page->arena, (size_t)fight->records[RECORD_COMBATANT].count + 1);
    struct stage stage = {0};
    while (!placed[unit->id])
        stage = stage_build(fight, unit, painter->home, placed, painter->page);
    return stage;
}

static struct army army_of(struct closeup *closeup, bool home)
{
    const struct painter *painter = closeup->painter;
    struct army army = {0};
    bool has_chosen = false;
    EACH_COMBATANT (unit, painter->fight) {
        bool staged = stage_actor(&closeup->stage, unit);
        if ((unit->team == painter->home) != home || !(staged || painter_shows(painter, unit)))
            continue;
        if (staged && !has_chosen)
            army.middle = army.count;
        has_chosen |= unit == painter->chosen;
        army.units =
            arena_grow(painter->page->arena, army.units, army.count, sizeof(const struct combatant *));
        army.units[army.count++] = unit;
        closeup->name_width = clamp(text_width(unit->name), closeup->name_width, NAME_WIDTH);
    }
    return army;
}

static struct span doing(const struct closeup *closeup, const struct combatant *unit)
{
    const struct fight *fight = closeup->painter->fight;
    struct arena *arena = closeup->painter->page->arena;
    const struct combatant *striker = closeup->panel.striker;
    int models = unit_models(unit, AS_IT_STANDS);
    bool staged = stage_actor(&closeup->stage, unit);
    if (staged ? unit_of(unit)->contacts.count == 0 : !unit_engaged(fight, unit))
        return (struct span){stage_caption(fight, unit, arena), TONE_FAINT};
    if (!staged)
        return (struct span){arena_printf(arena, "%d engaged", models)};
    if (striker == unit)
        return (struct span){arena_printf(arena, "%d/%d NEXT", unit_fighters(fight, unit), models),
                             TONE_WARNING};
    if (page_shows(closeup->painter->page, striker) && unit_host(fight, striker) == unit)
        return (struct span){"@ NEXT", TONE_WARNING};
    return (struct span){panel_readiness(closeup->painter, &closeup->panel, unit)};
}

/* Those who are drawn have a triangle that faces as they do. */
static void list_unit(const struct closeup *closeup, const struct combatant *unit, struct sketch *list, int y)
{
    const struct actor *actor = stage_actor(&closeup->stage, unit);
    enum tone tone = actor ? TONE_STRONG : TONE_PLAIN;
    sketch_put(list, 0, y, (struct span){actor ? figure_fighter(actor->facing, false) : " "});
    sketch_put(list, 2, y,
               (struct span){sketch_fit(list->arena, unit->name, NAME_WIDTH),
                             unit == closeup->painter->chosen ? TONE_SELECTED : tone, unit->id});
    sketch_put(list, closeup->name_width + 3, y, doing(closeup, unit));
}

static void list_army(const struct closeup *closeup, struct army army, int lines, struct sketch *list, int y)
{
    if (army.count == 0)
        return;
    int shown = army.count <= lines ? army.count : max_int(lines - 1, 1);
    int first = clamp(army.middle - shown / 2, 0, army.count - shown);
    for (int i = 0; i < shown; i++)
        list_unit(closeup, army.units[first + i], list, y++);
    if (shown < army.count && shown < lines)
        sketch_put(list, 2, y,
                   (struct span){arena_printf(list->arena, "and %d more", army.count - shown), TONE_FAINT});
}

/* Enemies above and the home side below. Each has half of the lines, and those that the other can spare. */
static struct sketch list_armies(struct closeup *closeup, int lines)
{
    struct sketch list = {.arena = closeup->painter->page->arena};
    struct army enemies = army_of(closeup, false);
    struct army home = army_of(closeup, true);
    int above = min_int(enemies.count, max_int(lines / 2, lines - home.count));
    list_army(closeup, enemies, above, &list, 0);
    if (enemies.count && home.count && enemies.count + home.count < lines)
        above++;
    list_army(closeup, home, lines - above, &list, above);
    return list;
}

/* Arrow keys go by where a unit is first named, and only the list stays put as the selection moves. */
static void leave_units_to_the_list(const struct fight *fight, struct sketch *drawing)
{
    for (int i = 0; i < drawing->count; i++) {
        struct span *span = &drawing->marks[i].span;
        if (span->who && !unit_of(combatant_by_id(fight, span->who))->joins)
            span->who = 0;
    }
}

void closeup_draw(const struct painter *painter)
{
    struct page *page = painter->page;
    struct closeup closeup = {painter, build_stage(painter)};
    closeup.panel = panel_of(painter, &closeup.stage);
    int lines = max_int(page->height - 1, 2);
    struct sketch list = list_armies(&closeup, lines);
    struct sketch with_score = {.arena = page->arena};
    sketch_paste(&with_score, &list, 0, 0);
    panel_draw_score(&closeup.panel, &with_score);
    struct span foot = {LEGEND, TONE_FAINT};
    if (with_score.box.bottom <= lines)
        list = with_score;
    else if (closeup.panel.heading)
        foot = (struct span){panel_score_in_brief(&closeup.panel, page->arena), TONE_STRONG};

    int list_width = max_int(box_width(list.box), LIST_WIDTH_LEAST);
    int room = max_int(page->width - list_width - GAP, 3);
    stage_label(&closeup.stage, painter->fight, painter->chosen, lines);
    struct sketch drawing = stage_view(&closeup.stage, painter->chosen, room, lines);
    leave_units_to_the_list(painter->fight, &drawing);

    struct sketch field = {.arena = page->arena};
    sketch_paste(&field, &drawing, (room - box_width(drawing.box)) / 2,
                 (lines - box_height(drawing.box)) / 2);
    sketch_paste(&field, &list, room + GAP, (lines - box_height(list.box)) / 2);
    sketch_put(&field, 0, lines, foot);
    sketch_print(&field, page);
}
