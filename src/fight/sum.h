/* Modifiers, added up with their causes.
 *
 * One function of a game lists what applies to a roll, and serves both the rule and the screen. A zeroed
 * struct sum keeps only the total; one with an arena keeps the terms as well. */
#pragma once

#include "fight/act.h"

struct term {
    int amount;
    const char *cause;
    const struct rule *rule; /* NULL for a condition */
    int last_round;          /* 0 if it lasts as long as its cause */
    const struct condition *condition;
};

struct sum {
    int total;
    const struct rule *barred; /* the first rule that forbids the roll altogether, or NULL */
    struct arena *arena;
    struct term *terms;
    int count;
};

/* Returns the terms, which may have moved, with one more. */
struct term *terms_add(struct arena *arena, struct term *terms, int count, struct term term);

/* No function but these inline ones sees the sum's address, so a zeroed one compiles to a plain int. */
static ALWAYS_INLINE void sum_term(struct sum *sum, struct term term)
{
    sum->total += term.amount;
    if (sum->arena && term.amount != 0)
        sum->terms = terms_add(sum->arena, sum->terms, sum->count++, term);
}

static ALWAYS_INLINE void sum_add(struct sum *sum, int amount, const struct rule *rule, int last_round)
{
    sum_term(sum, (struct term){amount, rule->name, rule, last_round, NULL});
}

static inline void sum_bar(struct sum *sum, const struct rule *rule)
{
    if (!sum->barred)
        sum->barred = rule;
}

/* Adds what the combatant's conditions say of one kind of roll: "attack". */
static ALWAYS_INLINE void sum_conditions(struct sum *sum, const struct combatant *combatant, const char *roll)
{
    for (int i = 0; i < combatant->conditions.count; i++) {
        const struct condition *condition = &combatant->conditions.items[i];
        if (condition->modifiers.count == 0)
            continue;
        int amount = scores_get(condition->modifiers, roll, 0);
        int last_round = condition->ends == ENDS_WITH_ROUND ? condition->round : 0;
        sum_term(sum, (struct term){amount, condition->label, NULL, last_round, condition});
    }
}

/* "70 -20 gap -10 reach = 40", or "70" when there are no terms. The sum must have an arena. */
const char *sum_text(const struct sum *sum, int base);

/* "through round 4" or "until Wolf's turn starts"; NULL when the term has no set end. */
const char *term_until(const struct fight *fight, struct arena *arena, const struct term *term);
