/* The words that go with a stage: who strikes next, and how the combat stands. */
#pragma once

#include "rules/norsca/result.h"
#include "rules/norsca/stage.h"

#define NAME_WIDTH 12
#define GUTTER 3 /* columns between the parts of a picture */
#define LEGEND "▲ fights  △ struck  ↑ shoots  @ character  × slain"

struct painter {
    const struct fight *fight;
    const struct combatant *selected; /* a unit or a character in one; may be NULL */
    const struct combatant *chosen;   /* that unit */
    int home;                         /* the side that faces up */
    struct page *page;
};

/* Whether it is a unit that the picture must show. */
static inline bool painter_shows(const struct painter *painter, const struct combatant *unit)
{
    return page_shows(painter->page, unit) && unit_models(unit, AS_IT_STANDS) > 0 && !unit_of(unit)->joins;
}

struct panel {
    struct combat combat;            /* on the stage; of no units if there is none */
    const struct combatant *striker; /* who is next in it, or NULL */
    const char *heading;             /* of the score, or NULL if there is none to show */
    struct result score;
};

struct panel panel_of(const struct painter *painter, const struct stage *stage);

/* "9/15 fight" or "struck". */
const char *panel_readiness(const struct painter *painter, const struct panel *panel,
                            const struct combatant *member);

/* A line for each who is in the combat, in the order of their blows. */
void panel_draw_roster(const struct painter *painter, const struct stage *stage, const struct panel *panel,
                       struct sketch *sketch);
/* The score as a table, under what the sketch has already. */
void panel_draw_score(const struct panel *panel, struct sketch *sketch);
/* "So far: Norsca 5, South 3" */
const char *panel_score_in_brief(const struct panel *panel, struct arena *arena);
