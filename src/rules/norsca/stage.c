#include "rules/norsca/stage.h"

#include "base/number.h"
#include "base/text.h"
#include "fight/formation.h"
#include "rules/norsca/combat.h"

#include <stdlib.h>

#define ACTORS_MAX 64 /* more go on to another stage */
#define UNITS_APART 3 /* columns, or two units would look like one */
#define LABEL_WIDTH 16
#define LABEL_WIDTH_LEAST 4
#define LABELS_APART 2

struct staging {
    const struct fight *fight;
    const struct page *page;
    bool *placed;
    struct stage stage;
};

static bool is_upright(enum facing facing)
{
    return facing == FACING_NORTH || facing == FACING_SOUTH;
}

const struct actor *stage_actor(const struct stage *stage, const struct combatant *unit)
{
    for (int i = 0; i < stage->count; i++)
        if (stage->actors[i].unit == unit)
            return &stage->actors[i];
    return NULL;
}

static bool is_wanted(const struct staging *staging, const struct combatant *unit)
{
    return unit && !staging->placed[unit->id] && !(staging->page->for_players && unit->hidden) &&
           unit_layout(unit, BEFORE_CASUALTIES).places > 0 && staging->stage.count < ACTORS_MAX;
}

static bool is_clear(const struct stage *stage, struct box box, int margin)
{
    box.left -= margin;
    box.right += margin;
    for (int i = 0; i < stage->count; i++)
        if (boxes_overlap(box, stage->actors[i].box))
            return false;
    return true;
}

/* A box of that size against one side of another, starting at `along` on the other axis. */
static struct box box_beside(struct box other, enum facing side, struct box size, int along)
{
    int x = side == FACING_EAST   ? other.right + 1
            : side == FACING_WEST ? other.left - 1 - box_width(size)
                                  : along;
    int y = side == FACING_SOUTH ? other.bottom : side == FACING_NORTH ? other.top - box_height(size) : along;
    return box_moved(size, x - size.left, y - size.top);
}

/* The nearest clear ground along that side. */
static struct box slide_clear(const struct stage *stage, struct box box, enum facing side, int margin)
{
    for (int step = 0;; step++) {
        int by = step % 2 ? (step + 1) / 2 : -step / 2;
        struct box moved = box_moved(box, is_upright(side) ? by : 0, is_upright(side) ? 0 : by);
        if (is_clear(stage, moved, margin))
            return moved;
    }
}

static void enter(struct staging *staging, struct actor actor, const struct sketch *figure)
{
    struct stage *stage = &staging->stage;
    sketch_paste(&stage->sketch, figure, actor.box.left - figure->box.left, actor.box.top - figure->box.top);
    stage->actors = arena_grow(stage->sketch.arena, stage->actors, stage->count, sizeof *stage->actors);
    stage->actors[stage->count++] = actor;
    stage->embattled |= unit_of(actor.unit)->contacts.count > 0;
    staging->placed[actor.unit->id] = true;
}

/* Wedges of a line are joined at the base, so their last rows are level. */
static void place_neighbour(struct staging *staging, struct actor actor, enum hand hand)
{
    const struct formation *line = formation_of(staging->fight, actor.unit);
    if (!formation_stands(staging->fight, line))
        return;
    const struct combatant *unit = formation_neighbour(staging->fight, actor.unit, hand);
    if (!is_wanted(staging, unit))
        return;
    struct sketch figure = figure_draw(staging->fight, unit, actor.facing, staging->page);
    int level[] = {[FACING_NORTH] = actor.box.bottom - box_height(figure.box),
                   [FACING_EAST] = actor.box.left,
                   [FACING_SOUTH] = actor.box.top,
                   [FACING_WEST] = actor.box.right - box_width(figure.box)};
    enum facing side = facing_turned(actor.facing, hand);
    struct box box = box_beside(actor.box, side, figure.box, level[actor.facing]);
    if (is_upright(actor.facing)) { /* with a link between, or two last rows would look like one */
        box = box_moved(box, side == FACING_EAST ? UNITS_APART - 1 : 1 - UNITS_APART, 0);
        sketch_put(&staging->stage.sketch, side == FACING_EAST ? actor.box.right + 1 : actor.box.left - 2,
                   actor.facing == FACING_NORTH ? actor.box.bottom - 1 : actor.box.top,
                   (struct span){"═", TONE_FAINT});
    }
    enter(staging, (struct actor){unit, actor.facing, slide_clear(&staging->stage, box, actor.facing, 1)},
          &figure);
}

/* Leans a unit in against the sloping side of a wedge, file by file. */
static void lean(struct sketch *figure, struct box box, struct actor wedge, enum facing side)
{
    int rows = box_height(wedge.box);
    for (int i = 0; i < figure->count; i++) {
        int y = figure->marks[i].y - figure->box.top + box.top;
        int behind = wedge.facing == FACING_NORTH ? wedge.box.bottom - 1 - y : y - wedge.box.top;
        int shift = clamp(behind, 0, rows - 1) * figure_pitch(wedge.unit) / 2;
        figure->marks[i].x += side == FACING_WEST ? shift : -shift;
    }
}

static int span_along(struct box box, enum facing side)
{
    return is_upright(side) ? box_width(box) : box_height(box);
}

/* Twice the middle, along that side, of the actor and of any beside it who face the same enemy. */
static int shared_middle(const struct stage *stage, struct actor actor, const struct combatant *enemy,
                         enum facing side)
{
    int sum = 0;
    int count = 0;
    for (int i = 0; i < stage->count; i++) {
        struct actor other = stage->actors[i];
        if (other.unit == actor.unit || (other.facing == actor.facing && contact_with(other.unit, enemy))) {
            sum += is_upright(side) ? other.box.left + other.box.right : other.box.top + other.box.bottom;
            count++;
        }
    }
    return sum / max_int(count, 1);
}

/* How a unit on that side of another must face, for that face of its own to look back at it. */
static enum facing facing_to_meet(enum facing side, enum face face)
{
    return facing_turned(side, 2 - (int)figure_looks(FACING_NORTH, face));
}

static void place_enemies(struct staging *staging, struct actor actor, enum face face)
{
    const struct unit *own = unit_of(actor.unit);
    enum facing side = figure_looks(actor.facing, face);
    int gap = is_upright(side) ? UNITS_APART : 0;
    struct actor enemies[CONTACTS_MAX];
    struct sketch figures[CONTACTS_MAX];
    int count = 0;
    int length = -gap;
    for (int i = 0; i < own->contacts.count; i++) {
        const struct contact *contact = &own->contacts.items[i];
        const struct combatant *enemy = contact_enemy(staging->fight, contact);
        if (contact->face != face || !is_wanted(staging, enemy))
            continue;
        enemies[count] = (struct actor){enemy, facing_to_meet(side, contact->theirs)};
        figures[count] = figure_draw(staging->fight, enemy, enemies[count].facing, staging->page);
        length += span_along(figures[count++].box, side) + gap;
    }
    if (count == 0)
        return;
    int along = (shared_middle(&staging->stage, actor, enemies[0].unit, side) - length) / 2;
    for (int i = 0; i < count; i++) {
        enemies[i].box =
            slide_clear(&staging->stage, box_beside(actor.box, side, figures[i].box, along), side, gap);
        if (unit_is_wedge(actor.unit) && is_upright(actor.facing) && !is_upright(side))
            lean(&figures[i], enemies[i].box, actor, side);
        enter(staging, enemies[i], &figures[i]);
        along += span_along(figures[i].box, side) + gap;
    }
}

/* Those who lap round stand along both flanks of the enemy, from the end nearest their own unit. */
static void draw_lappers(struct staging *staging, struct actor actor, const struct contact *contact)
{
    const struct actor *enemy = stage_actor(&staging->stage, contact_enemy(staging->fight, contact));
    bool struck = figure_has_struck(staging->fight, actor.unit);
    int lapping = min_int(contact->lapping, unit_fighters(staging->fight, actor.unit));
    for (int i = 0; enemy && i < lapping; i++) {
        enum facing side = facing_turned(actor.facing, i % 2 ? RIGHT : LEFT);
        int along[] = {[FACING_NORTH] = enemy->box.bottom - 1 - i / 2,
                       [FACING_EAST] = enemy->box.left + i / 2 * 2,
                       [FACING_SOUTH] = enemy->box.top + i / 2,
                       [FACING_WEST] = enemy->box.right - 1 - i / 2 * 2};
        struct box box = box_beside(enemy->box, side, (struct box){0, 0, 1, 1}, along[actor.facing]);
        sketch_put(
            &staging->stage.sketch, box.left, box.top,
            (struct span){figure_fighter(facing_turned(side, 2), struck), TONE_STRONG, actor.unit->id});
    }
}

/* The rest are set out round a line or a wedge, and else round whoever is most beset. */
static const struct combatant *centrepiece(const struct staging *staging, const struct combatant *unit,
                                           int home)
{
    struct combat combat = combat_of(staging->fight, unit, staging->page->arena);
    int best = -1;
    for (int i = 0; i < combat.count; i++) {
        const struct combatant *each = combat.units[i];
        int claim = (each->post.formation ? 1000 : 0) + (unit_is_wedge(each) ? 8 : 0) + (each->team == home);
        for (int j = 0; j < unit_of(each)->contacts.count; j++)
            claim += unit_of(each)->contacts.items[j].face == FACE_FRONT ? 2 : 4;
        if (claim > best && is_wanted(staging, each)) {
            best = claim;
            unit = each;
        }
    }
    return unit;
}

struct stage stage_build(const struct fight *fight, const struct combatant *unit, int home, bool *placed,
                         const struct page *page)
{
    struct staging staging = {fight, page, .stage = {.sketch = {.arena = page->arena}}};
    staging.placed = placed;
    struct stage *stage = &staging.stage;
    unit = centrepiece(&staging, unit, home);
    enum facing facing = unit->team == home ? FACING_NORTH : FACING_SOUTH;
    struct sketch figure = figure_draw(fight, unit, facing, page);
    enter(&staging, (struct actor){unit, facing, figure.box}, &figure);

    /* A whole line is in place before any enemy is set against it. */
    for (int lined = 0, faced = 0; faced < stage->count; faced++) {
        for (; lined < stage->count; lined++) {
            place_neighbour(&staging, stage->actors[lined], LEFT);
            place_neighbour(&staging, stage->actors[lined], RIGHT);
        }
        for (int face = 0; face < FACES; face++)
            place_enemies(&staging, stage->actors[faced], face);
    }
    for (int i = 0; i < stage->count; i++)
        for (int j = 0; j < unit_of(stage->actors[i].unit)->contacts.count; j++)
            draw_lappers(&staging, stage->actors[i], &unit_of(stage->actors[i].unit)->contacts.items[j]);
    return *stage;
}

const char *stage_caption(const struct fight *fight, const struct combatant *unit, struct arena *arena)
{
    const struct unit *own = unit_of(unit);
    int models = unit_models(unit, AS_IT_STANDS);
    if (own->state != WALL_HOLDING)
        return arena_printf(arena, "%d %s", models, WALL_STATE_NAMES[own->state]);
    return own->models == 1
               ? ""
               : arena_printf(arena, "%d rank+%d", models, unit_rank_bonus(fight, unit, AS_IT_STANDS));
}

/* Twice the column of its middle. */
static int middle_of(struct actor actor)
{
    return actor.box.left + actor.box.right;
}

/* `line` counts outward from the unit's back, or upward from one that faces sideways. */
static int label_line(struct actor actor, int line)
{
    return actor.facing == FACING_NORTH ? actor.box.bottom + line : actor.box.top - 1 - line;
}

/* So many columns keep its labels apart from those of its neighbours. */
static int label_room(const struct stage *stage, struct actor actor)
{
    int room = LABEL_WIDTH;
    for (int i = 0; i < stage->count; i++) {
        struct actor other = stage->actors[i];
        if (other.unit != actor.unit && abs(label_line(other, 0) - label_line(actor, 0)) <= !stage->embattled)
            room = min_int(room, abs(middle_of(other) - middle_of(actor)) / 2 - LABELS_APART);
    }
    return room;
}

static void label(struct stage *stage, struct actor actor, int line, struct span span)
{
    const char *whole = span.text;
    int y = label_line(actor, line);
    for (int room = label_room(stage, actor); *whole && room >= LABEL_WIDTH_LEAST; room--) {
        span.text = sketch_fit(stage->sketch.arena, whole, room);
        int width = text_width(span.text);
        int x = actor.box.left + (box_width(actor.box) - width) / 2;
        if (is_clear(stage, (struct box){x, y, x + width, y + 1}, 1)) {
            sketch_put(&stage->sketch, x, y, span);
            return;
        }
    }
}

void stage_label(struct stage *stage, const struct fight *fight, const struct combatant *selected, int lines)
{
    if (lines && box_height(stage->sketch.box) + 2 > lines)
        return;
    struct arena *arena = stage->sketch.arena;
    for (int i = 0; i < stage->count; i++) {
        struct actor actor = stage->actors[i];
        const struct combatant *unit = actor.unit;
        const char *below = stage->embattled ? "" : stage_caption(fight, unit, arena);
        if (*below && text_width(below) > label_room(stage, actor))
            below = arena_printf(arena, "%d", unit_models(unit, AS_IT_STANDS));
        bool name_outside = actor.facing != FACING_NORTH && *below;
        label(stage, actor, name_outside,
              (struct span){unit->name, unit == selected ? TONE_SELECTED : TONE_STRONG, unit->id});
        label(stage, actor, !name_outside, (struct span){below, TONE_FAINT, unit->id});
    }
}

struct sketch stage_view(const struct stage *stage, const struct combatant *selected, int columns, int lines)
{
    const struct actor *actor = stage_actor(stage, selected);
    actor = actor ? actor : stage->actors;
    struct box all = stage->sketch.box;
    int width = clamp(columns, 1, box_width(all));
    int height = lines ? min_int(lines, box_height(all)) : box_height(all);
    int front = actor->facing == FACING_SOUTH ? actor->box.bottom : actor->box.top;
    int left = clamp((middle_of(*actor) - width) / 2, all.left, all.right - width);
    int top = clamp(front - height / 2, all.top, all.bottom - height);
    return sketch_cropped(&stage->sketch, (struct box){left, top, left + width, top + height});
}
