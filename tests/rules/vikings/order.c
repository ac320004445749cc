#include "field.h"

TEST(highest_dex_first_then_int_then_entry)
{
    start("combatants: [A, B, {name: C, int: 12}, {name: D, dex: 12, int: 3}]");
    expect("order", "[D, C, A, B]");
}

TEST(drawing_sheathing_and_surprise_cost_5_each_for_one_round)
{
    start("combatants: [{name: A, dex: 18, weapons: [sax, knife]}, B]");
    play("sheathe A sax");
    expect("combatants.A.dex-rank", "13");
    play("take A knife");
    expect("order", "[B, A]");
    play("surprise A");
    expect("combatants.A.dex-rank", "3");
    play("round");
    expect("order", "[A, B]");
    expect("turn", "A");
    expect("combatants.A.conditions", "[]");
}

TEST(surprise_as_a_condition_lasts_one_round_too)
{
    start("combatants: [A, B]");
    play("condition A surprised");
    expect("order", "[B, A]");
    play("round");
    expect("order", "[A, B]");
}

TEST(each_3_metres_begun_cost_1)
{
    vikings_loose();
    play("move Asa 3");
    expect("combatants.Asa.dex-rank", "10");
    play("move Asa 1");
    expect("combatants.Asa.dex-rank", "9");
    play("move Asa 2");
    expect("combatants.Asa.dex-rank", "9");
}

TEST(at_0_there_is_no_action)
{
    start("combatants: [A, B]");
    play("move A 33");
    refused("attack A B", "no action");
    play("next");
    expect("round", "2");
}

TEST(attacking_with_a_sheathed_weapon_draws_it)
{
    start("combatants: [{name: A, like: raider}, B]");
    play("attack A B with=sax attack=90 defence=none");
    assert_contains(log_text(), "A draws the sax");
    expect("combatants.A.dex-rank", "6");
}

TEST(a_member_of_a_wall_moves_only_with_it)
{
    vikings_in_wall();
    refused("move Bo 3", "leave");
}

TEST(a_round_of_retreat_ends_the_engagement)
{
    vikings_loose();
    play("attack Knut Asa attack=90 defence=none");
    refused("retreat Knut", "has attacked");
    play("retreat Asa");
    expect_modifiers("Asa", "null 0 0 0");
    play("round");
    ck_assert_int_eq(named("Knut")->opponent, 0);
    expect_modifiers("Asa", "0 0 0 0");
}

TEST(each_opponent_of_one_who_flees_gets_an_undefended_attack)
{
    vikings_loose();
    play("engage Knut Asa");
    play("engage Leif Asa");
    refused("flee Asa attack=30 defence=parry", "flees");
    play("flee Asa attack=30,30 location=12,1 damage=3,4");
    expect("combatants.Asa.wounds", "{right-leg: 3, chest: 2}");
    expect("combatants.Asa.conditions", "[fled]");
    refused("attack Asa Knut", "fled");
    refused("flee Asa", "already");
    refused("form wall Asa Bo Dag Egil", "fled");
}
