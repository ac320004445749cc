#include "program.h"

TEST(roll_prints_one_total_a_line)
{
    ck_assert_str_eq(succeed("shieldwall roll 2d1+3 --times 3").out, "5\n5\n5\n");
}

TEST(dice_may_be_several_arguments_with_minus_signs)
{
    ck_assert_str_eq(succeed("shieldwall roll 9d1 -5 -d1 + 1").out, "4\n");
}

TEST(every_total_comes_up_and_no_other)
{
    ck_assert_str_eq(succeed("shieldwall roll d4+1 --times 200 --seed 1 | sort -u").out, "2\n3\n4\n5\n");
}

TEST(a_seed_gives_these_dice_on_every_platform)
{
    ck_assert_str_eq(succeed("shieldwall roll d100 --times 4 --seed 1").out, "37\n96\n96\n82\n");
}

TEST(without_a_seed_the_dice_differ)
{
    const char *first = succeed("shieldwall roll d1000000 --times 4").out;
    ck_assert_str_ne(succeed("shieldwall roll d1000000 --times 4").out, first);
}

TEST(under_manual_only_what_is_certain_is_rolled)
{
    assert_contains(fail_with(2, "shieldwall roll 2d6 --manual"), "--manual");
    ck_assert_str_eq(succeed("shieldwall roll 0d6+2 --manual").out, "2\n");
}

TEST(bad_dice_are_an_error)
{
    assert_contains(fail_with(2, "shieldwall roll 2d0"), "side");
    assert_contains(fail_with(2, "shieldwall roll 10001d6"), "10");
}
