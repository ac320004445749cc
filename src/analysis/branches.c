#include "analysis/branches.h"

struct known_dice {
    struct dice dice;
    const double *chances;
    struct known_dice *next;
};

/* The constant only shifts the results, so it does not count. */
static bool same_terms(struct dice a, struct dice b)
{
    if (a.term_count != b.term_count)
        return false;
    for (int i = 0; i < a.term_count; i++) {
        const struct dice_term *x = &a.terms[i];
        const struct dice_term *y = &b.terms[i];
        if (x->count != y->count || x->sides != y->sides || x->scale != y->scale || x->keep != y->keep ||
            x->target != y->target || x->doubled != y->doubled || x->explodes != y->explodes)
            return false;
    }
    return true;
}

static const double *chances_of(struct dice_memory *memory, struct dice dice)
{
    for (const struct known_dice *known = memory->first; known; known = known->next)
        if (same_terms(known->dice, dice))
            return known->chances;
    dice.terms = arena_copy(memory->arena, dice.terms, sizeof *dice.terms * (size_t)dice.term_count);
    struct known_dice known = {dice, dice_chances(memory->arena, dice), memory->first};
    memory->first = arena_copy(memory->arena, &known, sizeof known);
    return known.chances;
}

struct branches branches_of(const struct fight *fight, const struct question *roll,
                            struct dice_memory *memory, struct arena *arena)
{
    const double *chances = chances_of(memory, roll->dice);
    if (!chances)
        return (struct branches){0};
    struct prompt prompt;
    prompt_build(&prompt, fight, arena, QUESTION_ROLL, roll, true);
    int min = dice_min(roll->dice);
    int max = dice_max(roll->dice);
    struct branch *branches = NULL;
    int count = 0;
    for (int result = min, next_band = 0; result <= max;) {
        struct branch branch = {result, 0};
        struct band band = {result, result};
        if (next_band < prompt.band_count && prompt.bands[next_band].low <= result)
            band = prompt.bands[next_band++];
        for (; result <= band.high; result++) {
            branch.chance += chances[result - min];
            if (band.slopes)
                branch.extra_damage += chances[result - min] * (result - branch.answer);
        }
        if (branch.chance > 0) {
            branch.extra_damage /= branch.chance;
            branches = arena_grow(arena, branches, count, sizeof branch);
            branches[count++] = branch;
        }
    }
    return (struct branches){branches, count};
}
