#include "base/dice.h"
#include "support/test.h"

#include <math.h>

static struct dice dice_of(const char *text)
{
    struct dice dice;
    const char *problem = dice_read(test_arena(), text, &dice);
    ck_assert_msg(!problem, "%s", problem);
    return dice;
}

static const struct {
    const char *typed, *written;
    int min, max, average;
} NOTATION[] = {
    {"2d6+3", "2D6+3", 5, 15, 10},
    {"D100", "1D100", 1, 100, 50},
    {"d%", "1D100", 1, 100, 50},
    {"1D8 + 1 + 1D4", "1D8+1D4+1", 3, 13, 8},
    {"9+2d6", "2D6+9", 11, 21, 16},
    {"1d20 -5", "1D20-5", -4, 15, 5},
    {"1d20+-5", "1D20-5", -4, 15, 5},
    {"1d6−1", "1D6-1", 0, 5, 2},
    {"1d6–1d4", "1D6-1D4", -3, 5, 1},
    {"4d6kh3", "4D6kh3", 3, 18, 12},
    {"4d6dl1", "4D6kh3", 3, 18, 12},
    {"2d20kl1", "2D20kl1", 1, 20, 7},
    {"3d6!", "3D6!", 3, 1818, 12},
    {"2d2kh1!", "2D2!kh1", 1, 202, 3},
    {"3d6x5", "3D6x5", 15, 90, 52},
    {"(2d6+6)*5", "2D6x5+30", 40, 90, 65},
    {"2×(1-d4)×3", "-1D4x6+6", -18, 0, -9},
    {"+1D4", "1D4", 1, 4, 2},
    {"0d6", "0", 0, 0, 0},
    {"1d6*0+1d4", "1D4", 1, 4, 2},
    {"7", "7", 7, 7, 7},
};

TEST_EACH(dice_are_read_as_players_write_them, COUNT_OF(NOTATION))
{
    struct dice dice = dice_of(NOTATION[_i].typed);
    ck_assert_str_eq(dice_text(test_arena(), dice), NOTATION[_i].written);
    ck_assert_str_eq(dice_text(test_arena(), dice_of(NOTATION[_i].written)), NOTATION[_i].written);
    ck_assert_int_eq(dice_min(dice), NOTATION[_i].min);
    ck_assert_int_eq(dice_max(dice), NOTATION[_i].max);
    ck_assert_int_eq(dice_average(dice), NOTATION[_i].average);
}

static void check_rolls_against_chances(struct dice dice)
{
    enum { ROLLS = 20000 };
    int least = dice_min(dice);
    int totals = dice_max(dice) - least + 1;
    int *seen = arena_alloc(test_arena(), (size_t)totals * sizeof *seen);
    struct rng rng = rng_stream(1, 0);
    for (int i = 0; i < ROLLS; i++) {
        int at = dice_roll(dice, &rng) - least;
        if (at < 0 || at >= totals)
            ck_abort_msg("rolled %d", at + least);
        seen[at]++;
    }
    const double *chances = dice_chances(test_arena(), dice);
    ck_assert_ptr_nonnull(chances);
    double sum = 0;
    for (int at = 0; at < totals; at++) {
        ck_assert_double_eq_tol(seen[at], chances[at] * ROLLS, 5 * sqrt(chances[at] * ROLLS) + 2);
        sum += chances[at];
    }
    ck_assert_double_eq_tol(sum, 1, 1e-9);
}

TEST_EACH(rolls_fall_as_their_chances_say, COUNT_OF(NOTATION))
{
    check_rolls_against_chances(dice_of(NOTATION[_i].typed));
}

TEST(chances_are_exact)
{
    ck_assert_double_eq_tol(dice_chances(test_arena(), dice_of("2d6"))[7 - 2], 6.0 / 36, 1e-12);
    ck_assert_double_eq_tol(dice_chances(test_arena(), dice_of("4d6kh3"))[18 - 3], 21.0 / 1296, 1e-12);
    ck_assert_double_eq_tol(dice_chances(test_arena(), dice_of("2d20kl1"))[0], 39.0 / 400, 1e-12);
    ck_assert_double_eq(dice_chances(test_arena(), dice_of("1d6!"))[6 - 1], 0);
    ck_assert_ptr_null(dice_chances(test_arena(), dice_of("1000d100")));
}

TEST(a_pool_counts_its_successes)
{
    struct dice pool = dice_pool(test_arena(), 5, 10, 7, 10);
    ck_assert_int_eq(dice_min(pool), 0);
    ck_assert_int_eq(dice_max(pool), 10);
    ck_assert_int_eq(dice_average(pool), 2);
    check_rolls_against_chances(pool);
    ck_assert_int_eq(dice_max(dice_pool(test_arena(), 5, 6, 7, 0)), 0);
}

TEST(a_sum_has_the_terms_of_both)
{
    struct dice sum = dice_sum(test_arena(), dice_of("1d8!+1"), dice_plain(test_arena(), 2, 4));
    ck_assert_str_eq(dice_text(test_arena(), dice_sum(test_arena(), dice_of("2"), sum)), "1D8!+2D4+3");
    ck_assert_int_eq(dice_top(sum), 17);
}

static const char *const FAULTS[][2] = {
    {"", "a number or dice"},
    {"2d0", "1 to 1,000,000 sides"},
    {"2d", "number of sides"},
    {"10001d6", "10,000 dice"},
    {"6000d6+6000d6", "10,000 dice"},
    {"99999999999999999999d6", "10,000 dice"},
    {"10000d1000000", "100,000,000"},
    {"99999*99999*99999*99999", "100,000,000"},
    {"1d6*1d6", "not by dice"},
    {"2d6kh3", "from 1 to 2"},
    {"1d1!", "for ever"},
    {"(1d6", "\")\""},
    {"1d6 fire", "at \"fire\""},
    {"1d6+", "the end"},
};

TEST_EACH(bad_dice_say_why, COUNT_OF(FAULTS))
{
    struct dice dice;
    assert_contains(dice_read(test_arena(), FAULTS[_i][0], &dice), FAULTS[_i][1]);
}

TEST(brackets_nest_64_deep)
{
    const char *text = "1d6";
    for (int i = 0; i < 64; i++)
        text = arena_printf(test_arena(), "(%s)", text);
    struct dice dice = dice_of(text);
    assert_contains(dice_read(test_arena(), arena_printf(test_arena(), "(%s)", text), &dice), "64 deep");
}

TEST(a_seed_gives_the_same_numbers_everywhere)
{
    ck_assert_uint_eq(scramble(0), 0xE220A8397B1DCDAFU);
    struct rng rng = rng_stream(0, 0);
    ck_assert_uint_eq(rng_next(&rng), 0xA706DD2F4D197E6FU);
    ck_assert_uint_eq(rng_next(&rng), 0x826BC5D9E8DB1B7BU);
    ck_assert_uint_eq(rng_next(&rng), 0x4DDA0ED949F8496CU);
}
