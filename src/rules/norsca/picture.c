#include "rules/norsca/picture.h"

#include "base/number.h"
#include "base/text.h"
#include "rules/norsca/result.h"
#include "rules/norsca/stage.h"

#define GUTTER 3
#define NAME_WIDTH 12
#define SIDE_WIDTH 8
#define MODELS_DRAWN_MAX 20000 /* past so many, only the selected unit's stage is drawn */

enum belt { BELT_ENEMIES, BELT_COMBATS, BELT_HOME, BELTS };

struct painter {
    const struct fight *fight;
    const struct combatant *selected; /* a unit or a character in one; may be NULL */
    const struct combatant *chosen;   /* that unit */
    struct page *page;
};

/* Those of a combat who are on the stage, in the order in which they strike. */
struct roster {
    const struct combatant **members;
    int count;
};

static struct roster roster_of(const struct painter *painter, const struct stage *stage, struct combat combat)
{
    struct roster roster = {0};
    for (int i = 0; i < combat.count; i++) {
        const struct combatant *member = NULL;
        for (int j = 0; (member = unit_member(painter->fight, combat.units[i], j)); j++) {
            if (!stage_actor(stage, unit_host(painter->fight, member)) ||
                (painter->page->for_players && member->hidden))
                continue;
            roster.members = arena_grow(painter->page->arena, roster.members, roster.count,
                                        sizeof(const struct combatant *));
            int at = roster.count++;
            for (; at > 0 && combat_strikes_before(painter->fight, member, roster.members[at - 1]); at--)
                roster.members[at] = roster.members[at - 1];
            roster.members[at] = member;
        }
    }
    return roster;
}

static const char *readiness(const struct painter *painter, const struct combatant *member,
                             struct combat combat)
{
    int fighters = unit_fighters(painter->fight, member);
    if (!is_up(member))
        return "slain";
    if (!combat_resolved(combat) && !contact_to_strike(painter->fight, member))
        return fighters ? "struck" : "no blows";
    if (unit_of(member)->models == 1)
        return "fights";
    return arena_printf(painter->page->arena, "%d/%d fight", fighters, unit_models(member, AS_IT_STANDS));
}

static void draw_roster(const struct painter *painter, const struct stage *stage, struct combat combat,
                        struct sketch *panel)
{
    const struct fight *fight = painter->fight;
    struct arena *arena = panel->arena;
    struct roster roster = roster_of(painter, stage, combat);
    const struct combatant *striker = combat_resolved(combat) ? NULL : combat_next_striker(fight, combat);
    int width = 0;
    for (int i = 0; i < roster.count; i++)
        width = max_int(width, text_width(sketch_fit(arena, roster.members[i]->name, NAME_WIDTH)));
    for (int i = 0; i < roster.count; i++) {
        const struct combatant *member = roster.members[i];
        const struct combatant *unit = unit_host(fight, member);
        bool next = member == striker;
        const char *glyph =
            unit_is_character(member) ? "@" : figure_fighter(stage_actor(stage, unit)->facing, false);
        sketch_put(panel, 0, i, (struct span){glyph, TONE_PLAIN, member->id});
        sketch_put(panel, 2, i,
                   (struct span){sketch_fit(arena, member->name, NAME_WIDTH),
                                 member == painter->selected ? TONE_SELECTED : TONE_STRONG, member->id});
        sketch_put(panel, width + 3, i,
                   (struct span){
                       arena_printf(arena, "%s%s", readiness(painter, member, combat), next ? " NEXT" : ""),
                       next ? TONE_WARNING : TONE_FAINT, member->id});
    }
}

static void put_right(struct sketch *panel, int right, int y, struct span span)
{
    sketch_put(panel, right - text_width(span.text), y, span);
}

static bool anyone_scores(struct result result, enum points kind)
{
    for (int i = 0; i < result.count; i++)
        if (result.items[i].points[kind] > 0)
            return true;
    return false;
}

/* A column for each side, and a line for each kind of points that anyone has. */
static void draw_result(struct sketch *panel, const char *heading, struct result result)
{
    struct arena *arena = panel->arena;
    int top = panel->count ? panel->box.bottom + 1 : 0;
    int right = NAME_WIDTH - 1;
    sketch_put(panel, 0, top, (struct span){heading, TONE_STRONG});
    for (int i = 0; i < result.count; i++) {
        const struct side_score *score = &result.items[i];
        const char *side = sketch_fit(arena, result_side(score), SIDE_WIDTH);
        int y = top;
        right += 1 + max_int(text_width(side), 3);
        put_right(panel, right, y++, (struct span){side, TONE_STRONG});
        for (int kind = 0; kind < POINTS_KINDS; kind++) {
            if (!anyone_scores(result, kind))
                continue;
            if (i == 0)
                sketch_put(panel, 0, y, (struct span){RESULT_POINTS_NAMES[kind]});
            put_right(panel, right, y++,
                      score->points[kind] ? (struct span){arena_printf(arena, "%d", score->points[kind])}
                                          : (struct span){"-", TONE_FAINT});
        }
        if (i == 0)
            sketch_put(panel, 0, y, (struct span){"total", TONE_STRONG});
        put_right(panel, right, y,
                  (struct span){arena_printf(arena, "%d", result_total(score)), TONE_STRONG});
    }
}

/* The selected unit if it is in a combat there, else the first that is, or NULL. */
static const struct combatant *fighting_on(const struct painter *painter, const struct stage *stage)
{
    const struct combatant *found = NULL;
    for (int i = 0; i < stage->count; i++) {
        const struct combatant *unit = stage->actors[i].unit;
        if (unit_of(unit)->contacts.count > 0 && (!found || unit == painter->chosen))
            found = unit;
    }
    return found;
}

/* The last result stays beside those who fought it until blows fall there again. */
static struct sketch draw_panel(const struct painter *painter, const struct stage *stage)
{
    const struct fight *fight = painter->fight;
    const struct battlefield *field = battlefield_of(fight);
    struct sketch panel = {.arena = painter->page->arena};
    const struct combatant *unit = fighting_on(painter, stage);
    struct combat combat = unit ? combat_of(fight, unit, panel.arena) : (struct combat){0};
    draw_roster(painter, stage, combat, &panel);
    if (stage_actor(stage, combatant_by_id(fight, field->last_unit)) && !combat_begun(fight, combat))
        draw_result(&panel, "Last combat", field->last_combat);
    else if (!combat_resolved(combat) && !painter->page->for_players)
        draw_result(&panel, "So far", result_of(fight, combat, panel.arena));
    return panel;
}

/* Names make way when the page is short, since a combat's panel has them too. */
static bool has_room_for_names(const struct painter *painter, const struct stage *stage)
{
    int height = painter->page->height;
    return !stage->embattled || height == 0 || box_height(stage->sketch.box) + 2 <= height ||
           stage->actors[0].unit->post.formation;
}

/* A stage with its names and its panel, from 0, 0. */
struct scenery {
    struct sketch sketch;
    enum belt belt;
    int focus; /* the line to keep in view, or -1 */
};

static struct scenery dress(const struct painter *painter, struct stage *stage)
{
    const struct page *page = painter->page;
    const struct actor *chosen = stage_actor(stage, painter->chosen);
    if (has_room_for_names(painter, stage))
        stage_label(stage, painter->fight, painter->chosen);
    struct sketch drawing = stage->sketch;
    if (box_width(drawing.box) > page->width) {
        struct box middle = (chosen ? chosen : stage->actors)->box;
        int left = clamp((middle.left + middle.right - page->width) / 2, drawing.box.left,
                         drawing.box.right - page->width);
        drawing = sketch_cropped(&drawing, left, left + page->width);
    }

    struct scenery scenery = {{.arena = page->arena}, .focus = -1};
    struct sketch panel = draw_panel(painter, stage);
    bool beside = box_width(drawing.box) + GUTTER + box_width(panel.box) <= page->width;
    sketch_paste(&scenery.sketch, &drawing, -drawing.box.left, -drawing.box.top);
    sketch_paste(&scenery.sketch, &panel, beside ? box_width(drawing.box) + GUTTER : 0,
                 beside ? 0 : box_height(drawing.box) + 1);
    int height = box_height(beside ? scenery.sketch.box : drawing.box);
    if (chosen && (page->height == 0 || height <= page->height))
        scenery.focus = height / 2;
    else if (chosen)
        scenery.focus =
            (chosen->facing == FACING_SOUTH ? chosen->box.bottom - 1 : chosen->box.top) - drawing.box.top;
    return scenery;
}

struct sceneries {
    struct scenery *items;
    int count;
    int left_out;
};

static struct sceneries dress_all(const struct painter *painter)
{
    const struct fight *fight = painter->fight;
    struct arena *arena = painter->page->arena;
    bool *placed = arena_alloc(arena, (size_t)fight->records[RECORD_COMBATANT].count + 1);
    const struct combatant *first = combatant_after(fight, 0);
    struct sceneries all = {0};
    int drawn = 0;
    EACH_COMBATANT (unit, fight) {
        if (unit_models(unit, AS_IT_STANDS) == 0 || unit_of(unit)->joins ||
            (painter->page->for_players && unit->hidden))
            continue;
        if (!placed[unit->id] && drawn > MODELS_DRAWN_MAX && unit != painter->chosen) {
            all.left_out++;
            continue;
        }
        while (!placed[unit->id]) {
            struct stage stage = stage_build(fight, unit, first->team, placed, painter->page);
            struct scenery scenery = dress(painter, &stage);
            scenery.belt = stage.embattled             ? BELT_COMBATS
                           : unit->team == first->team ? BELT_HOME
                                                       : BELT_ENEMIES;
            all.items = arena_grow(arena, all.items, all.count, sizeof *all.items);
            all.items[all.count++] = scenery;
            drawn += stage.sketch.count;
        }
    }
    return all;
}

/* Fills lines from the left, as words do. Returns the line of the focus, or -1. */
static int flow_belt(struct sketch *field, struct sceneries all, enum belt belt, int width)
{
    int focus = -1;
    int x = width;
    int y = 0;
    for (int i = 0; i < all.count; i++) {
        const struct scenery *scenery = &all.items[i];
        if (scenery->belt != belt)
            continue;
        if (x + box_width(scenery->sketch.box) > width) {
            x = 0;
            y = field->count ? field->box.bottom + 1 : 0;
        }
        sketch_paste(field, &scenery->sketch, x, y);
        x += box_width(scenery->sketch.box) + GUTTER;
        if (scenery->focus >= 0)
            focus = y + scenery->focus;
    }
    return focus;
}

void picture_draw(const struct fight *fight, const struct combatant *selected, struct page *page)
{
    struct painter painter = {fight, selected, selected ? unit_host(fight, selected) : NULL, page};
    struct sceneries all = dress_all(&painter);
    struct sketch field = {.arena = page->arena};
    for (int belt = 0; belt < BELTS; belt++) {
        int focus = flow_belt(&field, all, belt, page->width);
        if (focus >= 0)
            page->focus = page->count + focus;
    }
    sketch_print(&field, page);
    if (all.left_out)
        page_line(page, TONE_FAINT, "%d more unit%s: select one to see it", all.left_out,
                  plural(all.left_out));
    if (all.count)
        page_line(page, TONE_FAINT, "▲ fights  △ struck  ↑ shoots  @ character  × slain");
}
