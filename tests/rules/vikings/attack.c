#include "field.h"

/* At 60%, a roll of each level from critical down. */
static const int ROLLS[] = {3, 12, 60, 61, 99};

/* Every die has one side, so that the grade shows in the total. Knut's normal damage is 2 + 18 + 5 = 25 and
 * his special 45, and as he is given dice only to tell them apart, his critical is 45 too, but through
 * armour. Asa's armour stops 4 and her shield 22; her normal riposte is 7 + 2 = 9, and her special 11. */
static void duel(void)
{
    start("combatants:\n"
          "- {name: Knut, damage-modifier: 5, weapons: [{name: axe, skill: 60, damage: 2D1+18, hp: 7}]}\n"
          "- {name: Asa, hp: 150, armour: 4, str: 12, damage-modifier: 2, skills: {dodge: 60},\n"
          "   shield: {size: medium, skill: 60, hp: 22, damage: 7}}");
}

/* Asa's wound, and what is left of her shield and of the axe. */
static const int AGAINST_PARRY[5][5][3] = {
    {{0, 21, 7}, {23, 21, 7}, {23, 0, 7}, {45, 22, 7}, {45, 22, 7}},
    {{0, 22, 6}, {0, 21, 7}, {19, 0, 7}, {41, 22, 7}, {41, 22, 7}},
    {{0, 22, 3}, {0, 22, 6}, {0, 21, 7}, {21, 22, 7}, {21, 22, 7}},
    {{0, 22, 0}, {0, 22, 3}, {0, 22, 6}, {0, 22, 7}, {21, 22, 7}},
    {{0, 22, 0}, {0, 22, 3}, {0, 22, 6}, {0, 22, 7}, {0, 22, 7}},
};

TEST_EACH(every_cell_of_the_parry_table, 25)
{
    const int *cell = AGAINST_PARRY[_i / 5][_i % 5];
    duel();
    play("attack Knut Asa attack=%d parry=%d location=12 fumble=1,1", ROLLS[_i / 5], ROLLS[_i % 5]);
    ck_assert_int_eq(150 - view_int("combatants.Asa.hp"), cell[0]);
    ck_assert_int_eq(view_int("combatants.Asa.shield.hp"), cell[1]);
    ck_assert_int_eq(view_int("combatants.Knut.weapons.axe.hp"), cell[2]);
}

static const int AGAINST_DODGE[5][5] = {
    {0, 41, 45, 45, 45}, {0, 0, 41, 41, 41}, {0, 0, 0, 21, 21}, {0, 0, 0, 0, 21}, {0, 0, 0, 0, 0},
};

TEST_EACH(every_cell_of_the_dodge_table, 25)
{
    duel();
    play("attack Knut Asa attack=%d defence=dodge dodge=%d location=12 fumble=1,1", ROLLS[_i / 5],
         ROLLS[_i % 5]);
    ck_assert_int_eq(150 - view_int("combatants.Asa.hp"), AGAINST_DODGE[_i / 5][_i % 5]);
}

/* The keys of Knut and of his weapon, the attack roll, and the range of the damage against no defence. */
static const struct {
    const char *warrior, *weapon;
    int roll;
    const char *range;
} DAMAGES[] = {
    {"str: 15", "type: slashing", 60, "3 to 13"},
    {"str: 15", "type: slashing", 12, "5 to 22"},
    {"str: 15", "type: impaling", 3, "19 to 22"},
    {"str: 15", "type: crushing", 60, "3 to 13"},
    {"str: 15", "type: crushing", 12, "7 to 17"},
    {"str: 15", "type: crushing", 3, "14 to 17"},
    {"str: 1", "type: crushing", 12, "-2 to 8"},
    {"str: 2", "type: slashing", 60, "2 to 9"},
    {"str: 13", "type: slashing", 60, "2 to 9"},
    {"str: 14", "type: slashing", 60, "3 to 13"},
    {"str: 21", "type: slashing", 60, "3 to 13"},
    {"str: 22", "type: slashing", 60, "3 to 15"},
    {"str: 29", "type: slashing", 60, "3 to 15"},
    {"str: 30", "type: slashing", 60, "4 to 21"},
    {"str: 45", "type: slashing", 60, "4 to 21"},
    {"str: 46", "type: slashing", 60, "5 to 27"},
    {"str: 61", "type: slashing", 60, "5 to 27"},
    {"str: 62", "type: slashing", 60, "6 to 33"},
    {"str: 22", "use: thrown", 60, "3 to 12"},
    {"str: 30", "use: thrown", 60, "3 to 15"},
    {"str: 30", "use: missile", 60, "2 to 9"},
    {"str: 30", "use: missile, modifier: full", 60, "4 to 21"},
    {"str: 30, damage-modifier: none", "type: slashing", 60, "2 to 9"},
    {"str: 1, damage-modifier: +1D6", "type: slashing", 60, "3 to 15"},
    {"str: 30, conditions: [prone]", "type: slashing", 20, "2 to 9"},
    {"damage-modifier: 1D2+1D3+1D4+1D5+1D6+1D7+1D9", "type: slashing", 12, "11 to 54"},
};

TEST_EACH(damage_follows_from_grade_type_and_modifier, COUNT_OF(DAMAGES))
{
    start("combatants: [{name: Asa}, {name: Knut, %s, weapons: [{name: x, skill: 60, damage: 1D8+1, %s}]}]",
          DAMAGES[_i].warrior, DAMAGES[_i].weapon);
    invalid(arena_printf(test_arena(), "attack Knut Asa attack=%d defence=none location=1 damage=999",
                         DAMAGES[_i].roll),
            DAMAGES[_i].range);
}

TEST(damage_is_never_below_0)
{
    start("combatants: [{name: Asa}, {name: Knut, str: 1}]");
    play("attack Knut Asa attack=20 defence=none location=1 damage=-3");
    expect("combatants.Asa.hp", "11");
}

TEST(no_location_is_asked_when_nothing_gets_through)
{
    vikings_loose();
    play("attack Knut Asa attack=30 parry=30 damage=16");
    expect("combatants.Asa.shield.hp", "16");
    invalid("attack Knut Bo attack=30 parry=30 damage=17", "location");
}

TEST(the_guard_is_the_shield_and_else_the_first_weapon)
{
    vikings_loose();
    play("attack Knut Ivar attack=30 parry=30 damage=11 location=1");
    expect("combatants.Ivar.weapons.spear.hp", "9");
    play("attack Knut Asa attack=30 guard=sword parry=30 damage=13 location=1");
    expect("combatants.Asa.weapons.sword.hp", "11");
    refused("attack Knut Ivar attack=30 guard=shield", "no shield");
    refused("attack! Knut Ivar attack=30 guard=shield", "no shield");
    assert_contains(question_at("attack Knut Asa attack=30 defence=parry"),
                    "sword 60 -20 repeat = 40, stops 11");
}

TEST(who_has_no_guard_dodges)
{
    vikings_loose();
    play("drop Ivar");
    refused("attack Knut Ivar attack=30 defence=parry", "to parry with");
    refused("attack! Knut Ivar attack=30 defence=parry", "to parry with");
    play("attack Knut Ivar attack=30 dodge=40");
    assert_contains(log_text(), "Ivar dodges");
}

TEST(who_is_down_has_no_defence_and_no_attack)
{
    vikings_loose();
    play("damage Asa 16");
    expect_modifiers("Asa", "null null null null");
    refused("attack Asa Knut", "down");
    refused("attack Knut Asa attack=30 defence=parry", "down");
    play("attack Knut Asa attack=30 location=12 damage=3");
    refused("attack Knut Asa", "dead");
    invalid("attack Knut Knut", "themselves");
}

TEST(a_prone_fighter_attacks_at_minus_40_and_is_attacked_at_plus_40)
{
    vikings_loose();
    play("condition Asa prone");
    expect_modifiers("Asa", "-40 0 0 0");
    assert_contains(question_at("attack Knut Asa mod=-5"), "60 +40 prone -5 GM = 95");
    play("stand Asa");
    expect_modifiers("Asa", "0 0 0 0");
    refused("stand Asa", "not prone");
}

TEST(conditions_modify_each_kind_of_roll)
{
    vikings_loose();
    play("condition Asa sore attack=-1 parry=-2 shield-parry=-4 dodge=-8");
    expect_modifiers("Asa", "-1 -2 -6 -8");
}

TEST(an_attack_engages)
{
    vikings_loose();
    play("attack Knut Asa attack=90 defence=none");
    ck_assert_int_eq(named("Asa")->opponent, named("Knut")->id);
}

TEST(whoever_fumbles_rolls_on_the_table)
{
    vikings_loose();
    invalid("attack Knut Asa attack=99 defence=none", "fumble");
    assert_contains(question_at("attack Knut Asa attack=99 defence=none"), "1-50 no harm done");
    play("attack Knut Asa attack=99 parry=99 fumble=65,75");
    expect_modifiers("Knut", "-20 -20 -20 -20");
    expect("combatants.Asa.shield.hp", "14");
    play("attack Leif Bo attack=100 defence=dodge dodge=100 fumble=100,100");
    expect("combatants.Leif.weapons.axe.dropped", "true");
    expect("combatants.Bo.conditions", "[prone]");
    play("round");
    play("round");
    expect("combatants.Knut.conditions", "[]");
}

TEST(the_log_says_why_a_failed_attack_wounds)
{
    vikings_in_wall();
    play("attack Knut Bo attack=90 defence=parry parry=99 location=12 damage=3 fumble=85");
    assert_contains(log_text(), "The fumble lets the failed attack through.");
}

TEST(a_fumble_comes_after_the_blow)
{
    vikings_in_wall();
    play("attack Knut Bo attack=30 defence=parry parry=99 location=12 damage=3 fumble=85");
    expect("combatants.Bo.wounds", "{chest: 2}");
    expect("formations.wall.ranks", "[[Asa, Dag, Egil, Frey]]");
}

TEST(a_missile_has_half_its_chance_at_medium_range_and_a_quarter_at_long)
{
    vikings_loose();
    play("set Knut weapons.sling=70");
    assert_contains(question_at("attack Knut Asa with=sling range=medium"), "= 35");
    assert_contains(question_at("attack Knut Asa with=sling range=long"), "= 18");
    assert_contains(question_at("attack Knut Asa with=sling range=medium bodies=3"), "= 12");
    invalid("attack Knut Asa range=long", "for missiles");
}

TEST(only_a_shield_parries_a_missile_and_there_is_no_riposte)
{
    vikings_loose();
    play("set Knut weapons.sling=70");
    refused("attack Knut Asa with=sling attack=30 guard=sword", "only a shield");
    play("attack Knut Asa with=sling attack=90 parry=1");
    expect("combatants.Knut.weapons.sling.hp", "2");
    play("attack Knut Ivar with=sling attack=30 dodge=30");
    ck_assert_int_eq(named("Knut")->opponent, 0);
}

TEST(a_volley_spreads_over_a_wall_whose_cover_applies)
{
    vikings_in_wall();
    refused("volley theirs wall", "None of them");
    play("set Knut weapons.sling=70");
    play("set Mord weapons.bow=70");
    play("volley theirs wall attack=30,30 location=12,20 damage=6");
    expect("combatants.Bo.shield.hp", "15");
    expect("combatants.Bo.wounds", "{head: 4}");
}

TEST(an_aimed_blow_needs_no_location_roll)
{
    vikings_loose();
    assert_contains(question_at("attack Knut Asa aim=left-leg"), "60 -20 aim = 40");
    assert_contains(question_at("attack Knut Asa aim=chest"), "60 -40 aim = 20");
    play("attack Knut Asa aim=head attack=20 defence=none damage=4");
    expect("combatants.Asa.wounds", "{head: 3}");
    invalid("attack Knut Asa aim=tail", "tail");
}

TEST(a_skill_of_100_splits_into_two_of_at_least_50)
{
    vikings_loose();
    refused("split Knut Asa Bo", "100%");
    play("set Knut weapons.axe.skill=120");
    refused("split Knut Asa Bo first=71", "at least 50%");
    play("split Knut Asa Bo first=70 attack=70,51 defence=none,none location=12 damage=4");
    expect("combatants.Asa.hp", "15");
    expect("combatants.Bo.hp", "18");
    play("split Knut Asa Bo attack=99 defence=none fumble=85");
    assert_contains(log_text(), "second attack is lost");
}

TEST(an_impaling_special_that_wounds_sticks)
{
    vikings_loose();
    play("attack Grim Knut attack=13 defence=none location=12 damage=2");
    expect_modifiers("Grim", "0 0 0 0");
    play("attack Grim Knut attack=12 defence=none location=12 damage=4");
    refused("attack Grim Knut", "stuck");
    refused("take Grim spear", "stuck");
    play("free Grim free=31");
    expect("combatants.Grim.weapons.spear.stuck", "true");
    play("free Grim free=30");
    expect_modifiers("Grim", "0 0 0 0");
    refused("free Grim", "no weapon stuck");
}

TEST(the_victim_frees_an_impaling_weapon_at_twice_str_and_con)
{
    vikings_loose();
    play("attack Grim Knut attack=12 defence=none location=12 damage=4");
    play("free Knut free=47");
    expect_modifiers("Grim", "null 0 0 0");
    play("free Knut free=46");
    expect_modifiers("Grim", "0 0 0 0");
}

TEST(prompts_show_the_chance_and_what_each_result_means)
{
    vikings_in_wall();
    assert_contains(question_at("attack Asa Knut"), "sword 60 -20 corner = 40");
    assert_contains(question_at("attack Asa Knut"), "9-40 success");
    assert_contains(question_at("attack Asa Knut attack=30"), "Dodge 40");
    assert_contains(question_at("attack Asa Knut attack=30 defence=dodge"), "no harm");
    assert_contains(question_at("attack Knut Bo attack=30 defence=stay"), "1-4, 9-12 Dag's shield (16)");
    assert_contains(question_at("attack Knut Bo attack=30 defence=stay"), "16-18 own shield (16)");
    assert_contains(question_at("attack Knut Bo attack=30 defence=stay location=5"), "8-13 prone");
    assert_contains(question_at("attack Knut Bo attack=30 defence=stay location=13"), "17-20 severed");
    assert_contains(question_at("attack Knut Bo attack=30 defence=stay location=20"), "20 dead");
    assert_contains(question_at("attack Knut Bo attack=30 defence=parry guard=shield"),
                    "13-60 success: blocked, a gap");
    assert_contains(question_at("attack Knut Bo attack=30 defence=parry guard=shield parry=30"),
                    "17-20 too much for the shield");
    assert_contains(question_at("attack Knut Grim attack=30 defence=none"), "19-20 head");
}

TEST(a_critical_on_a_plain_parry_is_not_said_to_get_through)
{
    vikings_loose();
    assert_contains(question_at("attack Knut Asa attack=1 defence=parry guard=shield parry=30"),
                    "all of it counts against the shield");
}
