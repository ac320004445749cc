#include "tui/battle/card.h"

#include "base/number.h"
#include "base/text.h"
#include "fight/describe.h"
#include "fight/formation.h"

#include <string.h>

#define CARD_WITH_BAR 7 /* the least height */

static enum tone health_tone(const struct combatant *combatant)
{
    int left = hit_points(combatant);
    return 4 * left <= combatant->max_hp   ? TONE_BAD
           : 2 * left <= combatant->max_hp ? TONE_WARNING
                                           : TONE_GOOD;
}

void draw_health_bar(struct pane pane, const struct combatant *combatant)
{
    /* Any wound shows, and so does the last hit point. */
    int left = hit_points(combatant);
    int filled = clamp((long long)left * pane.width / combatant->max_hp, left > 0, pane.width);
    draw_repeated(pane, 0, 0, filled, health_tone(combatant), "█");
    draw_repeated(pane, filled, 0, pane.width - filled, TONE_FAINT, "░");
}

static const char *shortened(struct arena *arena, const char *name, int width)
{
    if (text_width(name) <= width)
        return name;
    const char *number = strrchr(name, ' ');
    if (!number || number[1 + strspn(number + 1, "0123456789")] || (int)strlen(number) >= width)
        number = "";
    size_t kept = text_fit(name, max_int(width - (int)strlen(number), 0));
    while (kept > 0 && name[kept - 1] == ' ')
        kept--;
    return arena_printf(arena, "%.*s%s", (int)kept, name, number);
}

const char *fitted_name(struct pane pane, const struct combatant *combatant, int width)
{
    struct arena *arena = pane_arena(pane);
    const char *name = draw_form(pane, combatant->name);
    if (combatant->hidden)
        return arena_printf(arena, "(%s)", shortened(arena, name, width - 2));
    return shortened(arena, name, width);
}

static void draw_name(const struct view *view, const struct combatant *combatant, struct pane line)
{
    const struct formation *formation = formation_of(view->fight, combatant);
    bool leads = formation && formation->leader == combatant->id;
    enum tone tone = !is_up(combatant) ? TONE_FAINT : combatant->player ? TONE_STRONG : TONE_PLAIN;
    int x = draw_text(line, 0, 0, combatant->id == view->selected ? TONE_SELECTED : tone,
                      fitted_name(line, combatant, line.width - leads));
    if (leads)
        draw_text(line, min_int(x + 1, line.width - 1), 0, TONE_STRONG, "*");
}

static bool shows_health(const struct view *view, const struct combatant *combatant)
{
    return view_shows_numbers(view, combatant) && combatant->max_hp > 0;
}

static enum tone number_tone(const struct combatant *combatant)
{
    return health_tone(combatant) == TONE_GOOD ? TONE_PLAIN : health_tone(combatant);
}

/* "9/14 sh15", or without the maximum where that is too long. */
static void draw_numbers(const struct view *view, const struct combatant *combatant, const struct card *card,
                         struct pane line)
{
    const char *gear = card->gear ? card->gear : "";
    int x = 0;
    if (shows_health(view, combatant)) {
        const char *health =
            arena_printf(pane_arena(line), "%d/%d", hit_points(combatant), combatant->max_hp);
        if ((int)strlen(health) + (*gear != '\0') + draw_width(line, gear) > line.width)
            health = arena_strndup(pane_arena(line), health, strcspn(health, "/"));
        x = draw_text(line, 0, 0, number_tone(combatant), health) + 1;
    }
    draw_text(line, x, 0, TONE_PLAIN, gear);
}

/* The name, and after it the hit points, with a `!` if there are notes that have no line. */
static void draw_summary(const struct view *view, const struct combatant *combatant, bool says_less,
                         struct pane line)
{
    struct arena *arena = pane_arena(line);
    const char *health = "";
    if (!is_up(combatant))
        health = STATUS_NAMES[combatant->status];
    else if (shows_health(view, combatant))
        health = arena_printf(arena, "%d", hit_points(combatant));
    int after = (int)strlen(health) + says_less + (*health != '\0');
    int name = min_int(draw_width(line, combatant->name) + 2 * combatant->hidden, line.width - after);
    const struct formation *formation = formation_of(view->fight, combatant);
    if (formation && formation->leader == combatant->id && name < line.width - after)
        name++;
    draw_name(view, combatant, pane_take_columns(&line, max_int(name, 0)));
    enum tone tone =
        is_up(combatant) && number_tone(combatant) != TONE_PLAIN ? number_tone(combatant) : TONE_FAINT;
    int x = draw_text(line, *health != '\0', 0, tone, health);
    if (says_less)
        draw_text(line, x, 0, TONE_WARNING, "!");
}

/* Faint notes are not worth a mark of their own. */
static int weighty_notes(const struct card *card, int from)
{
    int count = 0;
    for (int i = from; i < card->notes.count; i++)
        count += card->notes.lines[i].count > 0 && card->notes.lines[i].spans[0].tone != TONE_FAINT;
    return count;
}

static void draw_bare(const struct view *view, const struct combatant *combatant, const struct card *card,
                      struct pane pane)
{
    if (pane.height == 3) {
        draw_name(view, combatant, pane_take_rows(&pane, 1));
        draw_numbers(view, combatant, card, pane_take_rows(&pane, 1));
    } else {
        struct pane first = pane_take_rows(&pane, 1);
        draw_summary(view, combatant, weighty_notes(card, pane.height) > 0, first);
        if (card->notes.count == 0 && card->gear)
            draw_text(pane, 0, 0, TONE_FAINT, card->gear);
    }
    draw_page(pane, &card->notes, FLOW_CUT, 0);
}

static void draw_boxed(const struct view *view, const struct combatant *combatant, const struct card *card,
                       struct pane pane)
{
    enum tone edge = combatant->id == view->selected ? TONE_STRONG : TONE_FAINT;
    struct pane inside = draw_box(pane, card->badge ? BORDER_DOUBLE : BORDER_SINGLE, edge, NULL);
    draw_name(view, combatant, pane_take_rows(&inside, 1));
    if (pane.height >= CARD_WITH_BAR && shows_health(view, combatant))
        draw_health_bar(pane_take_rows(&inside, 1), combatant);
    draw_numbers(view, combatant, card, pane_take_rows(&inside, 1));
    draw_page(inside, &card->notes, FLOW_CUT, 0);

    struct pane foot = pane_part(pane, 1, pane.height - 1, pane.width - 2, 1);
    int unseen = weighty_notes(card, inside.height);
    if (unseen)
        draw_format(pane_take_columns(&foot, -2), 0, 0, TONE_WARNING, "+%d", min_int(unseen, 9));
    if (card->foot) {
        const char *rest;
        size_t length = text_wrap(card->foot, max_int(foot.width, 1), &rest);
        draw_text(foot, 0, 0, TONE_PLAIN, arena_strndup(pane_arena(pane), card->foot, length));
    }
    if (card->badge)
        draw_text(pane_part(pane, 1, 0, pane.width - 2, 1), 0, 0, TONE_PLAIN, card->badge);
}

void draw_card(const struct view *view, const struct combatant *combatant, struct pane pane)
{
    struct card card = {0};
    if (is_up(combatant))
        card = describe_card(view->fight, combatant, pane_arena(pane), view->for_players);
    bool boxed = pane.height >= CARD_BOXED;
    if (boxed)
        draw_boxed(view, combatant, &card, pane);
    else
        draw_bare(view, combatant, &card, pane_part(pane, 1, 0, pane.width - 1, pane.height));
    if (combatant == view_turn(view))
        draw_text(pane, 0, boxed, TONE_STRONG, "▶");
    draw_target(pane, combatant->id);
}
