#include "rules/norsca/armies.h"

/* North scores 2 wounds, 3 ranks and its greater number against 3 ranks, and so wins by 3. */
#define PIKES_LOSE "charge Boars Pikes\nstrike Boars Pikes hits=2 wounds=2 saves=0\n"

TEST(ranks_are_counted_before_casualties_and_numbers_after)
{
    deploy(PIKES_LOSE "resolve Pikes break=4");
    expect("last-combat", "{north: 6, south: 3}");
    expect("combatants.Pikes.rank-bonus", "2");
    assert_contains(log_text(), "Result for north, 6: wounds 2 + ranks 3 + outnumber 1.");
}

TEST(a_draw_tests_nobody)
{
    deploy("set Pikes models=15\nset Pikes standard=yes\ncharge Boars Pikes\nresolve Boars");
    expect("last-combat", "{north: 3, south: 3}");
    expect("combatants.Boars.state", "holding");
}

TEST(a_side_scores_its_best_ranks_one_standard_and_all_its_numbers)
{
    deploy("set Pikes models=12 standard=yes\nset Riders models=10 standard=yes\ncharge Pikes Boars\n"
           "charge Riders Boars from=flank\nresolve Riders break=2");
    expect("last-combat", "{north: 3, south: 4}");
}

TEST(high_ground_scores_1)
{
    deploy("set Boars high-ground=yes\ncharge Pikes Boars\nresolve Boars");
    expect("last-combat", "{north: 4, south: 4}");
}

TEST(a_flank_scores_1_and_the_rear_2_with_unit_strength_5)
{
    deploy("charge Boars Pikes from=flank\nresolve Boars break=2");
    expect("last-combat", "{north: 4, south: 1}");
    deploy("charge Riders Boars from=rear\nresolve Boars break=2");
    expect("last-combat", "{north: 1, south: 2}");
    deploy("damage Riders 1\ncharge Riders Boars from=rear\nresolve Boars break=2");
    expect("last-combat", "{north: 4, south: 0}");
}

TEST(a_characters_wounds_count_but_no_more_than_the_target_has)
{
    deploy("add Jarl side=north a=4 joins=Boars\nadd Cap side=south joins=Pikes\ncharge Boars Pikes\n"
           "strike Jarl Cap hits=4 wounds=4\nresolve Jarl break=2");
    expect("last-combat", "{north: 4, south: 3}");
}

TEST(a_loser_breaks_if_the_roll_and_the_margin_exceed_its_leadership)
{
    deploy(PIKES_LOSE);
    assert_contains(prompt_at("resolve Boars"), "Ld 7 of Pikes, less 3 for losing = 4");
    play("resolve Boars break=4");
    expect("combatants.Pikes.state", "holding");
    play("undo\nresolve Boars break=5 flee=8 pursuit=7");
    expect("combatants.Pikes.state", "broken");
    expect("combatants.Pikes.status", "up");
    expect("combatants.Boars.fighters", "0");
}

TEST(stubborn_ignores_the_margin)
{
    deploy("set Pikes special=stubborn\n" PIKES_LOSE "resolve Boars break=7");
    expect("combatants.Pikes.state", "holding");
}

TEST(a_living_characters_better_leadership_is_used)
{
    deploy("add Cap side=south ld=9 joins=Pikes\n" PIKES_LOSE);
    assert_contains(prompt_at("resolve Boars"), "Ld 9 of Cap");
    play("damage Cap 1");
    assert_contains(prompt_at("resolve Boars"), "Ld 7 of Pikes");
}

TEST(the_general_lends_his_leadership_to_units_nearby)
{
    deploy("add Duke like=Jarl side=south\nlend Duke Pikes Riders\n" PIKES_LOSE);
    assert_contains(prompt_at("resolve Boars"), "Ld 9 of Duke");
    play("lend Duke");
    assert_contains(prompt_at("resolve Boars"), "Ld 7 of Pikes");
    refused("lend Duke Boars", "an enemy");
    refused("lend Riders Pikes", "general");
}

TEST(each_losing_unit_tests_and_nobody_pursues_while_an_enemy_stands)
{
    deploy("charge Pikes Boars\ncharge Riders Boars from=flank\nstrike Boars Pikes hits=3 wounds=3 saves=0\n"
           "resolve Boars break=12,2 flee=3");
    expect("combatants.Pikes.state", "broken");
    expect("combatants.Boars.engaged", "{Riders: left}");
}

TEST(a_pursuit_that_is_no_lower_destroys_the_unit_and_its_characters)
{
    deploy("add Cap side=south joins=Pikes\n" PIKES_LOSE);
    assert_contains(prompt_at("resolve Boars break=12"), "Flight of Pikes");
    assert_contains(prompt_at("resolve Boars break=12 flee=7"), "Will Boars pursue?");
    assert_contains(prompt_at("resolve Boars break=12 flee=7 pursue=yes"), "has fled 7");
    play("resolve Boars break=12 flee=7 pursuit=7");
    expect("combatants.Pikes.status", "dead");
    expect("combatants.Pikes.models", "0");
    expect("combatants.Cap.status", "dead");
}

TEST(pursuit_catches_only_those_who_fled_no_further)
{
    deploy("charge Pikes Boars\ncharge Riders Boars from=flank\nstrike Boars Pikes hits=3 wounds=3 saves=0\n"
           "resolve Boars break=12,12 flee=9,4 pursuit=6");
    expect("combatants.Pikes.status", "up");
    expect("combatants.Riders.status", "dead");
}

TEST(a_winner_may_hold_and_then_change_shape)
{
    deploy(PIKES_LOSE "resolve Boars break=12 flee=2 pursue=no\nshape Boars ranks width=7");
    expect("combatants.Pikes.status", "up");
    expect("combatants.Boars.rows", "[xxxxxxx, xxxxxxx, x......]");
}

TEST(a_move_above_6_flees_and_pursues_three_dice)
{
    deploy("set Pikes m=7\nset Boars m=6\n" PIKES_LOSE);
    invalid("resolve Boars break=12 flee=18 pursuit=13", "12");
}

TEST(frenzy_must_pursue_and_is_lost_with_a_combat)
{
    deploy("set Boars special=frenzy\nset Pikes special=frenzy\n" PIKES_LOSE);
    refused("resolve Boars break=12 flee=9 pursue=no", "must pursue");
    play("resolve Boars break=12 flee=9 pursuit=2");
    assert_contains(log_text(), "Boars pursue 2 inches");
    expect("combatants.Boars.special", "[frenzy]");
    expect("combatants.Pikes.special", "[]");
}

TEST(a_side_that_is_wiped_out_has_lost_whatever_it_scored)
{
    deploy("set Riders models=1 a=9\ncharge Riders Boars\nstrike Riders Boars hits=9 wounds=9 saves=0\n"
           "damage Riders 1\nresolve Boars");
    expect("last-combat", "{north: 4, south: 9}");
    expect("combatants.Boars.state", "holding");
    refused("resolve Boars", "nothing to resolve");
}

TEST(the_dead_are_cleared_away_when_the_round_ends)
{
    deploy("charge Boars Riders\nstrike Boars Riders hits=9 wounds=9 saves=0\nround");
    refused("resolve Boars", "nothing to resolve");
}

TEST(with_three_sides_each_tests_against_the_best)
{
    deploy("set Riders side=east\ncharge Pikes Boars\ncharge Riders Boars\nresolve Boars break=6,3");
    expect("last-combat", "{north: 3, south: 4, east: 0}");
    expect("combatants.Riders.state", "holding");
}

TEST(a_broken_unit_rallies_on_its_leadership_once_a_round)
{
    deploy("set Pikes state=broken\nrally Pikes rally=8");
    expect("combatants.Pikes.state", "broken");
    refused("rally Pikes rally=2", "already tried");
    play("round\nrally Pikes rally=7");
    expect("combatants.Pikes.state", "rallying");
    refused("advance Pikes 1", "rallying");
    refused("shoot Pikes Boars", "rallying");
    play("round");
    expect("combatants.Pikes.state", "holding");
    refused("rally Pikes", "not broken");
}

TEST(rallying_needs_a_quarter_of_the_first_number)
{
    deploy("set Pikes state=broken\ndamage Pikes 12");
    ck_assert_str_eq(asked_by("rally Pikes"), "rally");
    play("damage Pikes 1");
    refused("rally Pikes", "quarter");
}
