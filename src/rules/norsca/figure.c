#include "rules/norsca/figure.h"

#include "base/number.h"
#include "rules/norsca/contact.h"
#include "rules/norsca/shooting.h"

const char *figure_fighter(enum facing facing, bool struck)
{
    static const char *const FIGHTERS[][4] = {{"▲", "►", "▼", "◄"}, {"△", "▷", "▽", "◁"}};
    return FIGHTERS[struck][facing];
}

/* A character cell is about half as wide as it is tall, so two columns make a square base of 25 mm. */
int figure_pitch(const struct combatant *unit)
{
    return clamp((unit_of(unit)->base * 2 + 12) / 25, 2, 8);
}

bool figure_has_struck(const struct fight *fight, const struct combatant *unit)
{
    return !contact_to_strike(fight, unit);
}

/* What each of a unit's places holds. */
struct muster {
    const struct fight *fight;
    const struct combatant *unit;
    enum facing facing;
    bool for_players;
    int in_rank; /* places from here on are lapping round, */
    int alive;   /* and from here on just slain */
    struct places active;
    int active_end; /* those of `active` from here on have only stepped up for the slain */
    struct span active_look;
};

static void muster_fighters(struct muster *muster)
{
    const struct unit *own = unit_of(muster->unit);
    int lapping = 0;
    for (int i = 0; i < own->contacts.count; i++)
        lapping += own->contacts.items[i].lapping;
    int fighters = unit_fighters(muster->fight, muster->unit) - lapping;
    bool struck = figure_has_struck(muster->fight, muster->unit);
    muster->in_rank = max_int(muster->alive - lapping, own->characters.count);
    muster->active = unit_fighting_places(muster->fight, muster->unit);
    muster->active_look =
        (struct span){figure_fighter(muster->facing, struck), struck ? TONE_PLAIN : TONE_STRONG};
    for (muster->active_end = own->characters.count; fighters > 0 && muster->active_end < muster->in_rank;)
        fighters -= places_has(&muster->active, muster->active_end++);
}

static struct muster muster_of(const struct fight *fight, const struct combatant *unit, enum facing facing,
                               const struct page *page)
{
    static const char *const SHOOTERS[] = {"↑", "→", "↓", "←"};
    int alive = unit_layout(unit, AS_IT_STANDS).places;
    struct muster muster = {fight, unit, facing, page->for_players, alive, alive};
    if (unit_engaged(fight, unit)) {
        muster_fighters(&muster);
    } else if (shooting_ready(fight, unit)) {
        muster.active = shooting_places(unit, unit_has_moved(unit));
        muster.active_end = alive;
        muster.active_look = (struct span){SHOOTERS[facing], TONE_GOOD};
    }
    return muster;
}

static struct span look_of(const struct muster *muster, int place)
{
    const struct combatant *unit = muster->unit;
    if (place == NO_PLACE || (place >= muster->in_rank && place < muster->alive))
        return (struct span){"·", TONE_FAINT, unit->id};
    const struct combatant *character = unit_member(muster->fight, unit, place + 1);
    if (character && muster->for_players && character->hidden)
        return (struct span){"o", TONE_PLAIN, unit->id};
    if (character ? !is_up(character) : place >= muster->alive)
        return (struct span){"×", TONE_BAD, unit->id};
    if (character || unit_is_character(unit))
        return (struct span){"@", TONE_WARNING, character ? character->id : unit->id};
    if (unit_of(unit)->state == WALL_BROKEN)
        return (struct span){"!", TONE_BAD, unit->id};
    if (place < muster->active_end && places_has(&muster->active, place))
        return (struct span){muster->active_look.text, muster->active_look.tone, unit->id};
    return (struct span){"o", TONE_PLAIN, unit->id};
}

static int half_down(int number)
{
    return (number - (number < 0)) / 2;
}

struct sketch figure_draw(const struct fight *fight, const struct combatant *unit, enum facing facing,
                          const struct page *page)
{
    struct muster muster = muster_of(fight, unit, facing, page);
    struct layout layout = unit_layout(unit, BEFORE_CASUALTIES);
    struct sketch sketch = {.arena = page->arena};
    int pitch = figure_pitch(unit);
    int forward = facing == FACING_NORTH || facing == FACING_WEST ? -1 : 1;
    for (int row = 0; row < layout.rows; row++) {
        int width = min_int(layout_row_width(&layout, row), layout.places);
        for (int file = 0; file < width; file++) {
            int rightward = 2 * file + 1 - width; /* in half bases */
            struct span look = look_of(&muster, layout_place(&layout, row, file));
            if (facing == FACING_NORTH || facing == FACING_SOUTH)
                sketch_put(&sketch, half_down(-forward * rightward * pitch), -forward * row, look);
            else
                sketch_put(&sketch, -forward * row * pitch, half_down(forward * rightward), look);
        }
    }
    return sketch;
}
