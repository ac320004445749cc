#include "fight/sum.h"

#include "base/buffer.h"
#include "fight/combatant.h"

SELDOM struct term *terms_add(struct arena *arena, struct term *terms, int count, struct term term)
{
    terms = arena_grow(arena, terms, count, sizeof term);
    terms[count] = term;
    return terms;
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
