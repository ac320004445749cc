/* Odds in words, and for JSON. */
#include "analysis/margin.h"
#include "analysis/odds.h"
#include "base/buffer.h"

static const struct {
    const char *brief; /* NULL for one that a line has no room for */
    const char *full;
    bool of_target;
} WORDS[CHANCES] = {
    [CHANCE_WOUNDED] = {"wound", "is wounded", true},
    [CHANCE_DOWN] = {"down", "is down or dead", true},
    [CHANCE_DEAD] = {NULL, "is dead", true},
    [CHANCE_SHIELD_BROKEN] = {"shield lost", "A shield breaks"},
    [CHANCE_NEIGHBOURS_PENALISED] = {"gap", "Neighbours are penalised"},
    [CHANCE_WALL_BROKEN] = {"breaks", "breaks"},
};

#define BRIEF_LEAST 0.005 /* a smaller chance would only crowd out the rest */

const char *odds_brief(const struct odds *odds, struct arena *arena)
{
    if (odds->outcome != OUTCOME_DONE)
        return "";
    struct buffer text = {0};
    for (int i = 0; i < CHANCES; i++) {
        if (!WORDS[i].brief || (odds->chances[i] < BRIEF_LEAST && !(i == CHANCE_WOUNDED && odds->attacks)))
            continue;
        buffer_add(&text, text.length > 0 ? " · " : "");
        if (i == CHANCE_WALL_BROKEN)
            buffer_printf(&text, "%s ", odds->breaker);
        buffer_printf(&text, "%s %s", WORDS[i].brief, percent_text(arena, odds->chances[i]));
    }
    if (odds->mean_damage >= 0.05)
        buffer_printf(&text, " · %.1f hp", odds->mean_damage);
    if (text.length > 0 && odds->samples > 0)
        buffer_printf(&text, " (sampled, ±%s)", percent_text(arena, odds->error));
    return buffer_finish(&text, arena);
}

void odds_describe(const struct odds *odds, const struct fight *fight, struct page *page)
{
    const struct combatant *target = combatant_by_id(fight, odds->target);
    for (int i = 0; i < CHANCES; i++) {
        if (WORDS[i].of_target && !target)
            continue;
        page_line(page, odds->chances[i] > 0 ? TONE_STRONG : TONE_FAINT, "%6.2f%%  ", 100 * odds->chances[i]);
        if (target && WORDS[i].of_target)
            page_add(page, TONE_PLAIN, "%s ", target->name);
        if (i == CHANCE_WALL_BROKEN)
            page_add(page, TONE_PLAIN, "Some %s ", odds->breaker);
        page_add(page, TONE_PLAIN, "%s", WORDS[i].full);
    }
    if (target)
        page_line(page, TONE_PLAIN, "%7.2f  hit points lost, on average", odds->mean_damage);
    if (odds->samples > 0)
        page_line(page, TONE_WARNING,
                  "Too many results to walk: from %ld samples, each chance within ±%.2f%% 19 times in 20.",
                  odds->samples, 100 * odds->error);
    else
        page_line(page, TONE_FAINT,
                  odds->rolls ? "Exact, over every result of the dice." : "Nothing is left to the dice.");
}

struct node *odds_report(const struct odds *odds, const struct fight *fight, struct arena *arena)
{
    struct node *map = node_new(arena, NODE_MAP);
    node_put(map, "target",
             node_text(arena, odds->target ? combatant_by_id(fight, odds->target)->name : NULL));
    struct node *outcomes = node_put(map, "outcomes", node_new(arena, NODE_MAP));
    for (int i = 0; i < CHANCES; i++)
        node_put(outcomes, CHANCE_NAMES[i], node_real(arena, odds->chances[i]));
    node_put(map, "mean-damage", node_real(arena, odds->mean_damage));
    node_put(map, "exact", node_flag(arena, odds->samples == 0));
    node_put(map, "samples", node_int(arena, odds->samples));
    node_put(map, "error", node_real(arena, odds->error));
    return map;
}
