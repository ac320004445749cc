/* Dice are refused with a reason, or roll within their range and read back as themselves. */
#include "base/number.h"
#include "fuzz/fuzz.h"

#include <string.h>

static void check_dice(struct arena *arena, struct dice dice)
{
    struct rng rng = rng_stream(1, 0);
    int total = dice_roll(dice, &rng);
    PROMISE(total >= dice_min(dice) && total <= dice_max(dice));
    PROMISE(dice_average(dice) >= dice_min(dice) && dice_average(dice) <= dice_max(dice));

    struct dice again;
    const char *text = dice_text(arena, dice);
    PROMISE(!dice_read(arena, text, &again));
    PROMISE(strcmp(dice_text(arena, again), text) == 0);

    const double *chances = dice_chances(arena, dice);
    double sum = chances ? 0 : 1;
    for (int i = 0; chances && i <= dice_max(dice) - dice_min(dice); i++)
        sum += chances[i];
    PROMISE(sum > 0.999 && sum < 1.001);
}

void fuzz_dice(const char *bytes, size_t length)
{
    struct arena arena = {0};
    const char *text = arena_strndup(&arena, bytes, length);
    struct dice dice;
    if (!dice_read(&arena, text, &dice))
        check_dice(&arena, dice);
    int number = 0;
    number_read(text, &number);
    number_read_hundredths(text, &number);
    number_read_length(text, &number);
    arena_free(&arena);
}
