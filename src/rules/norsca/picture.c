#include "rules/norsca/picture.h"

#include "base/number.h"
#include "base/text.h"
#include "rules/norsca/closeup.h"

#define MODELS_DRAWN_MAX 20000 /* past so many, only the selected unit's stage is drawn */
#define GUTTER_MAX 10

enum belt { BELT_ENEMIES, BELT_COMBATS, BELT_HOME, BELT_BYGONES, BELTS };

/* A stage with its names and its panel, from 0, 0. */
struct scenery {
    struct sketch sketch;
    enum belt belt;
};

struct sceneries {
    struct scenery *items;
    int count;
    int left_out;
};

static void add_scenery(struct sceneries *all, struct sketch sketch, enum belt belt)
{
    all->items = arena_grow(sketch.arena, all->items, all->count, sizeof *all->items);
    all->items[all->count++] = (struct scenery){sketch, belt};
}

static void dress(const struct painter *painter, struct stage *stage, struct sceneries *all)
{
    const struct page *page = painter->page;
    stage_label(stage, painter->fight, painter->chosen, page->height);
    struct sketch drawing = stage_view(stage, painter->chosen, page->width, 0);
    struct panel panel = panel_of(painter, stage);
    struct sketch words = {.arena = page->arena};
    panel_draw_roster(painter, stage, &panel, &words);
    panel_draw_score(&panel, &words);
    if (stage->embattled) {
        bool beside = box_width(drawing.box) + GUTTER + box_width(words.box) <= page->width;
        sketch_paste(&drawing, &words, beside ? drawing.box.right + GUTTER : 0,
                     beside ? 0 : drawing.box.bottom + 1);
        add_scenery(all, drawing, BELT_COMBATS);
        return;
    }
    add_scenery(all, drawing, stage->actors[0].unit->team == painter->home ? BELT_HOME : BELT_ENEMIES);
    if (words.count) /* the score of a combat that has broken up, which among units would look like one */
        add_scenery(all, words, BELT_BYGONES);
}

static struct sceneries dress_all(const struct painter *painter)
{
    const struct fight *fight = painter->fight;
    bool *placed = arena_alloc(painter->page->arena, (size_t)fight->records[RECORD_COMBATANT].count + 1);
    struct sceneries all = {0};
    int drawn = 0;
    EACH_COMBATANT (unit, fight) {
        if (!painter_shows(painter, unit))
            continue;
        if (!placed[unit->id] && drawn > MODELS_DRAWN_MAX && unit != painter->chosen) {
            all.left_out++;
            continue;
        }
        while (!placed[unit->id]) {
            struct stage stage = stage_build(fight, unit, painter->home, placed, painter->page);
            dress(painter, &stage, &all);
            drawn += stage.sketch.count;
        }
    }
    return all;
}

/* Sets those of one belt side by side under the field, from `first` on and as many as fit. On a screen they
 * are spread out round its middle. Returns the first that is left. */
static int add_row(struct sketch *field, struct sceneries all, enum belt belt, int first,
                   const struct page *page)
{
    int end = first;
    int count = 0;
    int width = 0;
    for (; end < all.count; end++) {
        if (all.items[end].belt != belt)
            continue;
        int more = box_width(all.items[end].sketch.box);
        if (count && width + count * GUTTER + more > page->width)
            break;
        width += more;
        count++;
    }
    int gutter = page->height ? clamp((page->width - width) / (count + 1), GUTTER, GUTTER_MAX) : GUTTER;
    int x = page->height ? max_int((page->width - width - (count - 1) * gutter) / 2, 0) : 0;
    int y = field->count ? field->box.bottom + 1 : 0;
    for (int i = first; i < end; i++) {
        if (all.items[i].belt == belt) {
            sketch_paste(field, &all.items[i].sketch, x, y);
            x += box_width(all.items[i].sketch.box) + gutter;
        }
    }
    return end;
}

void picture_draw(const struct fight *fight, const struct combatant *selected, struct page *page)
{
    const struct combatant *first = combatant_after(fight, 0);
    if (!first)
        return;
    struct painter painter = {fight, selected, selected ? unit_host(fight, selected) : NULL, first->team,
                              page};
    struct sceneries all = dress_all(&painter);
    struct sketch field = {.arena = page->arena};
    for (int belt = 0; belt < BELTS; belt++)
        for (int next = 0; next < all.count;)
            next = add_row(&field, all, belt, next, page);
    if (page->height && (field.box.bottom > page->height || all.left_out)) {
        closeup_draw(&painter);
        return;
    }
    for (int above = (page->height - field.box.bottom - 1) / 2; above > 0; above--)
        page_break(page);
    sketch_print(&field, page);
    if (all.count && page->count != page->height)
        page_line(page, TONE_FAINT, "%*s%s",
                  page->height ? max_int(page->width - text_width(LEGEND), 0) / 2 : 0, "", LEGEND);
    if (all.left_out)
        page_line(page, TONE_FAINT, "%d more unit%s not drawn", all.left_out, plural(all.left_out));
}
