#include "fight/sum.h"

#include "base/buffer.h"
#include "fight/combatant.h"

SELDOM void sum_list(struct sum *sum, struct term term)
{
    sum->terms = arena_grow(sum->arena, sum->terms, sum->count, sizeof term);
    sum->terms[sum->count++] = term;
}

APART void sum_conditions(struct sum *sum, const struct combatant *combatant, const char *roll)
{
    for (int i = 0; i < combatant->conditions.count; i++) {
        const struct condition *condition = &combatant->conditions.items[i];
        int amount = condition->modifiers.count > 0 ? scores_get(condition->modifiers, roll, 0) : 0;
        int last_round = condition->ends == ENDS_WITH_ROUND ? condition->round : 0;
        sum->total += amount;
        if (sum->arena && amount != 0)
            sum_list(sum, (struct term){amount, condition->label, NULL, last_round, condition});
    }
}

const char *sum_text(const struct sum *sum, int base)
{
    struct buffer text = {0};
    buffer_printf(&text, "%d", base);
    for (int i = 0; i < sum->count; i++)
        buffer_printf(&text, " %+d %s", sum->terms[i].amount, sum->terms[i].cause);
    if (sum->count > 0)
        buffer_printf(&text, " = %d", base + sum->total);
    return buffer_finish(&text, sum->arena);
}

const char *term_until(const struct fight *fight, struct arena *arena, const struct term *term)
{
    struct condition timed = {.ends = term->last_round ? ENDS_WITH_ROUND : ENDS_NEVER,
                              .round = term->last_round};
    return condition_until(fight, arena, term->condition ? term->condition : &timed);
}
