#include "rules/vikings/roll.h"

#include "field.h"

/* The highest critical, special and success, and the lowest fumble. */
static const struct {
    int chance, critical, special, success, fumble;
} CHANCES[] = {{-40, 1, 1, 5, 96},    {0, 1, 1, 5, 96},      {7, 1, 1, 7, 96},     {8, 1, 2, 8, 96},
               {10, 1, 2, 10, 96},    {11, 1, 2, 11, 97},    {29, 1, 6, 29, 97},   {30, 2, 6, 30, 97},
               {31, 2, 6, 31, 98},    {50, 3, 10, 50, 98},   {62, 3, 12, 62, 99},  {63, 3, 13, 63, 99},
               {70, 4, 14, 70, 99},   {71, 4, 14, 71, 100},  {95, 5, 19, 95, 100}, {100, 5, 20, 95, 100},
               {150, 8, 30, 95, 100}, {600, 30, 95, 95, 100}};

TEST_EACH(each_roll_has_its_level, COUNT_OF(CHANCES))
{
    for (int roll = 1; roll <= 100; roll++) {
        enum level level = roll <= CHANCES[_i].critical  ? CRITICAL
                           : roll <= CHANCES[_i].special ? SPECIAL
                           : roll <= CHANCES[_i].success ? SUCCESS
                           : roll < CHANCES[_i].fumble   ? FAILURE
                                                         : FUMBLE;
        ck_assert_int_eq(level_of(roll, CHANCES[_i].chance), level);
    }
}

TEST(resistance_is_5_a_point_from_50_and_never_sure)
{
    ck_assert_int_eq(resistance_chance(12, 10), 60);
    ck_assert_int_eq(resistance_chance(1, 30), 5);
    ck_assert_int_eq(resistance_chance(30, 1), 95);
}

TEST(the_excess_above_100_comes_off_both_chances)
{
    vikings_loose();
    play("set Knut weapons.axe.skill=130");
    play("attack Knut Asa attack=26 parry=31 location=12 damage=3");
    assert_contains(log_text(), "attack is a success (26 of 100)");
    assert_contains(log_text(), "fails to parry with the shield (31 of 30)");
    play("set Bo skills.dodge=120");
    play("attack Leif Bo attack=41 defence=dodge dodge=97");
    expect("combatants.Bo.hp", "18");
}

TEST(the_excess_stays_where_nothing_is_rolled_against_it)
{
    vikings_in_wall();
    play("set Knut weapons.axe.skill=130");
    play("attack Knut Bo attack=26 location=12 damage=21");
    expect("combatants.Bo.wounds", "{chest: 4}");
}

TEST(each_further_defence_is_at_minus_20)
{
    vikings_loose();
    play("attack Knut Asa attack=90 parry=90");
    expect_modifiers("Asa", "0 -20 -20 -20");
    play("attack Knut Asa attack=90 defence=dodge dodge=90");
    play("attack Knut Asa attack=90 defence=none");
    expect_modifiers("Asa", "0 -40 -40 -40");
    play("round");
    expect_modifiers("Asa", "0 0 0 0");
}

TEST(a_check_rolls_a_skill_a_weapon_or_a_characteristic)
{
    vikings_loose();
    play("check Dag battle roll=14");
    assert_contains(log_text(), "battle roll is a special (14 of 70)");
    play("check Dag sword roll=61 mod=+5");
    assert_contains(log_text(), "success (61 of 65)");
    play("check Dag str roll=61");
    assert_contains(log_text(), "failure (61 of 60)");
    play("check Dag ride roll=00");
    assert_contains(log_text(), "fumble (100 of 15)");
    invalid("check Dag knitting", "knitting");
}
