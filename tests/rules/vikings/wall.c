#include "field.h"

TEST(forming_takes_the_round)
{
    vikings_loose();
    play("form wall Asa Bo Dag Egil / Ivar");
    expect("formations.wall.state", "forming");
    expect_modifiers("Bo", "null -20 -20 -20");
    expect_modifiers("Ivar", "null -20 null -20");
    refused("attack Bo Knut attack=30", "forming");
    refused("attack Knut Bo attack=30 defence=stay", "standing wall");
    play("round");
    expect("formations.wall.state", "holding");
}

TEST(the_front_rank_needs_four_with_whole_shields)
{
    vikings_loose();
    refused("form wall Asa Bo Dag", "4");
    refused("form wall Asa Bo Dag Ivar", "Ivar has no shield");
    play("set Egil shield.size=small");
    refused("form wall Asa Bo Dag Egil", "Egil's shield is small");
    play("set Frey shield.hp=0");
    refused("form wall Asa Bo Dag Frey", "Frey's shield is broken");
    play("drop Grim shield");
    refused("form wall Asa Bo Dag Grim", "dropped");
    play("condition Hall prone");
    refused("form wall Asa Bo Dag Hall", "Hall is prone");
}

TEST(all_must_be_within_15_metres)
{
    vikings_loose();
    refused("form wall Asa Bo Dag Egil spread=16", "15 m");
    refused("form wall Asa Bo Dag Egil spread=15.5", "15 m");
    assert_contains(question_at("form wall Asa Bo Dag Egil"), "close enough");
    play("form wall Asa Bo Dag Egil spread=15");
    expect("formations.wall.state", "forming");
}

TEST(who_has_attacked_cannot_start_forming)
{
    vikings_loose();
    play("attack Bo Knut attack=90 defence=none");
    refused("form wall Asa Bo Dag Egil", "Bo has already attacked");
    play("round");
    play("form wall Asa Bo Dag Egil");
}

TEST(the_best_at_battle_leads_and_the_first_on_a_tie)
{
    vikings_loose();
    play("form one Asa Bo Egil Frey / Dag");
    expect("formations.one.leader", "Dag");
    play("disband one");
    play("form two Bo Asa Egil Frey");
    expect("formations.two.leader", "Bo");
}

TEST(a_wall_in_a_file_is_checked)
{
    assert_contains(
        problems_of("{combatants: [{name: A, count: 4, shield: small}], formations: [{ranks: [[A]]}]}"),
        "small");
}

TEST(far_left_attacks_at_minus_20)
{
    vikings_in_wall();
    expect_modifiers("Asa", "-20 0 0 null");
    play("attack Asa Knut attack=41 defence=none");
    expect("combatants.Knut.hp", "18");
    play("attack Asa Knut attack=40 defence=none location=12 damage=4");
    expect("combatants.Knut.hp", "15");
}

TEST(far_right_parries_with_a_shield_at_minus_20)
{
    vikings_in_wall();
    expect_modifiers("Frey", "0 0 -20 null");
    play("attack Knut Frey attack=30 defence=parry guard=sword parry=60 damage=5");
    play("attack Knut Frey attack=30 parry=41 location=12 damage=5");
    expect("combatants.Frey.hp", "14");
}

TEST(no_dodge_in_a_wall)
{
    vikings_in_wall();
    refused("attack Knut Bo attack=30 defence=dodge", "no Dodge");
}

TEST(parries_in_a_wall_are_free_unless_the_option_says_otherwise)
{
    vikings_in_wall();
    play("attack Knut Dag attack=30 defence=parry parry=30 damage=1");
    expect_modifiers("Dag", "0 0 0 null");
    play("set fight options.wall-parries=cumulative");
    expect_modifiers("Dag", "0 -20 -20 null");
}

TEST(one_opponent_a_round)
{
    vikings_in_wall();
    play("attack Knut Bo attack=90");
    play("attack Knut Bo attack=90");
    refused("attack Leif Bo attack=90", "one opponent");
    play("round");
    play("attack Leif Bo attack=90");
}

TEST(two_opponents_at_a_corner_counting_the_flank)
{
    vikings_in_wall();
    play("attack Knut Frey attack=90 from=flank");
    play("attack Leif Frey attack=90");
    play("attack Knut Frey attack=90");
    play("attack Leif Frey attack=90");
    refused("attack Mord Frey attack=90", "two opponents");
}

TEST(only_a_corner_has_a_flank)
{
    vikings_in_wall();
    refused("attack Knut Bo from=flank attack=90", "only a corner");
}

TEST(missiles_and_the_rear_do_not_count_as_opponents)
{
    vikings_in_wall();
    play("set Leif weapons.sling=60");
    play("attack Leif Bo with=sling attack=90");
    play("attack Mord Bo from=rear attack=90");
    play("attack Knut Bo attack=90");
    play("attack Leif Bo with=sling attack=90");
    play("attack Mord Bo from=rear attack=90");
    refused("attack Mord Bo attack=90", "one opponent");
}

TEST(the_rear_has_no_cover_and_no_defence)
{
    vikings_in_wall();
    refused("attack Knut Bo from=rear attack=30 defence=parry", "rear");
    play("attack Knut Bo from=rear attack=30 location=10 damage=3");
    play("attack Knut Bo from=rear attack=30 location=20 damage=3");
    expect("combatants.Bo.wounds", "{abdomen: 2, head: 2}");
    expect("combatants.Dag.shield.hp", "16");
}

TEST(no_attack_to_the_rear_without_leaving)
{
    vikings_in_wall();
    refused("attack Bo Knut to=rear", "rear");
    play("leave Bo");
    play("attack Bo Knut to=rear attack=90 defence=none");
}

TEST_EACH(the_neighbour_on_the_right_covers_chest_abdomen_and_right_leg, 20)
{
    int roll = _i + 1;
    bool neighbours = roll <= 4 || (roll >= 9 && roll <= 12);
    bool own = roll >= 16 && roll <= 18;
    vikings_in_wall();
    play("attack Knut Bo attack=30 location=%d damage=4", roll);
    ck_assert_int_eq(view_int("combatants.Dag.shield.hp"), neighbours ? 15 : 16);
    ck_assert_int_eq(view_int("combatants.Bo.shield.hp"), own ? 15 : 16);
    ck_assert_int_eq(view_int("combatants.Bo.hp"), neighbours || own ? 18 : 16);
}

TEST(what_exceeds_the_cover_meets_only_the_usual_armour)
{
    vikings_in_wall();
    play("attack Knut Bo attack=30 location=12 damage=20");
    expect("combatants.Bo.wounds", "{chest: 3}");
    expect("combatants.Dag.shield.hp", "15");
}

TEST(the_far_right_is_uncovered_with_the_extra_point)
{
    vikings_in_wall();
    play("attack Knut Frey attack=30 location=12 damage=6");
    expect("combatants.Frey.wounds", "{chest: 4}");
}

TEST(cover_counts_as_a_parry_of_level_success)
{
    vikings_in_wall();
    invalid("attack Knut Bo attack=3 location=12 damage=41", "2 to 40");
    play("attack Knut Bo attack=3 location=12 damage=19");
    expect("combatants.Bo.wounds", "{chest: 3}");
    play("attack Knut Bo attack=12 location=12 damage=19");
    expect("combatants.Bo.wounds", "{chest: 6}");
    expect("combatants.Dag.shield.hp", "14");
}

TEST(a_critical_ignores_the_extra_point_too)
{
    vikings_in_wall();
    play("set Knut weapons.axe.damage=1D2");
    play("attack Knut Bo attack=1 location=20");
    expect("combatants.Bo.wounds", "{head: 4}");
}

TEST(a_shield_wears_only_when_exceeded_by_option)
{
    vikings_in_wall();
    play("set fight options.shield-wear=exceeded");
    play("attack Knut Bo attack=30 location=12 damage=16");
    expect("combatants.Dag.shield.hp", "16");
    play("attack Knut Bo attack=30 location=12 damage=17");
    expect("combatants.Dag.shield.hp", "15");
}

TEST(damage_that_cannot_pass_the_cover_is_not_asked)
{
    vikings_in_wall();
    play("set Knut weapons.axe.damage=2D8");
    play("attack Knut Bo attack=30 location=12");
    expect("combatants.Dag.shield.hp", "15");
}

TEST(nobody_is_asked_to_break_rank_for_a_miss)
{
    vikings_in_wall();
    ck_assert_int_eq(try_command("attack Knut Bo attack=90", ASK_EVERYTHING)->outcome, OUTCOME_DONE);
    assert_contains(question_at("attack Knut Bo attack=30"), "break rank");
}

TEST(a_parry_breaks_rank_and_costs_both_neighbours)
{
    vikings_in_wall();
    play("attack Knut Dag attack=90 defence=parry parry=90");
    assert_contains(log_text(), "dishonourable");
    expect("formations.wall.state", "reforming");
    expect_modifiers("Bo", "-20 -20 -20 null");
    expect_modifiers("Dag", "0 0 0 null");
    expect_modifiers("Egil", "-20 -20 -20 null");
    play("round");
    expect_modifiers("Bo", "-20 -20 -20 null");
    play("round");
    expect_modifiers("Bo", "0 0 0 null");
    expect("formations.wall.state", "holding");
}

TEST(a_special_parry_costs_the_neighbours_nothing)
{
    vikings_in_wall();
    play("attack Knut Dag attack=30 defence=parry parry=12");
    assert_contains(log_text(), "dishonourable");
    expect("formations.wall.state", "holding");
}

TEST(who_broke_rank_parries_for_the_round_and_still_covers)
{
    vikings_in_wall();
    play("attack Knut Dag attack=90 defence=parry parry=90");
    refused("attack Knut Dag attack=30 defence=stay", "cannot stay again");
    invalid("attack Knut Dag attack=30", "parry");
    play("attack Leif Bo attack=30 location=12 damage=5");
    expect("combatants.Dag.shield.hp", "15");
    play("round");
    play("attack Knut Dag attack=90 defence=stay");
}

TEST(a_second_gap_renews_the_penalty)
{
    vikings_in_wall();
    play("attack Knut Dag attack=90 defence=parry parry=90");
    play("round");
    play("attack Knut Dag attack=90 defence=parry parry=90");
    expect_modifiers("Bo", "-20 -20 -20 null");
    play("round");
    expect_modifiers("Bo", "-20 -20 -20 null");
}

TEST(gaps_stack_by_option_and_each_ends_in_its_own_time)
{
    vikings_in_wall();
    play("set fight options.gap-penalty=stacks");
    play("attack Knut Dag attack=90 defence=parry parry=90");
    play("attack Leif Asa attack=90 defence=parry parry=90");
    expect_modifiers("Bo", "-40 -40 -40 null");
    play("round");
    play("attack Knut Dag attack=90 defence=parry parry=90");
    expect_modifiers("Bo", "-60 -60 -60 null");
    play("round");
    expect_modifiers("Bo", "-20 -20 -20 null");
}

static const char *const DEPARTURES[] = {"damage Bo 16",
                                         "damage Bo 99",
                                         "damage Bo 6 location=left-leg",
                                         "condition Bo prone",
                                         "condition Bo knocked-back",
                                         "leave Bo",
                                         "remove Bo",
                                         "set Bo shield.hp=0",
                                         "set Bo shield.size=small",
                                         "damage Bo 5 location=left-arm",
                                         "drop Bo shield",
                                         "retreat Bo",
                                         "flee Bo",
                                         "set Bo status=down"};

TEST_EACH(whoever_drops_out_leaves_a_gap, COUNT_OF(DEPARTURES))
{
    vikings_in_wall();
    play("%s", DEPARTURES[_i]);
    expect("formations.wall.ranks", "[[Asa, Dag, Egil, Frey]]");
    expect("formations.wall.state", "reforming");
    expect_modifiers("Asa", "-40 -20 -20 null");
    expect_modifiers("Dag", "-20 -20 -20 null");
    expect_modifiers("Egil", "0 0 0 null");
}

TEST(a_lesser_wound_forces_nobody_out)
{
    vikings_in_wall();
    play("damage Bo 5 location=right-arm");
    play("damage Bo 5 location=head");
    expect("formations.wall.state", "holding");
}

TEST(the_nearest_who_is_fit_steps_in_at_no_penalty)
{
    vikings_in_ranks("[[Asa, Bo, Dag, Egil], [Grim, Ivar, Hall]]");
    play("leave Bo");
    expect("formations.wall.ranks", "[[Asa, Grim, Dag, Egil], [Ivar, Hall]]");
    expect_modifiers("Grim", "0 0 0 null");
    expect_modifiers("Dag", "-20 -20 -20 null");
}

TEST(the_gap_penalty_stays_with_the_wall)
{
    vikings_in_wall();
    play("attack Knut Dag attack=90 defence=parry parry=90");
    play("leave Bo");
    expect_modifiers("Bo", "0 0 0 0");
    play("join wall Bo file=4");
    expect_modifiers("Bo", "0 0 0 null");
}

TEST(under_four_in_front_the_wall_breaks_and_its_gaps_end)
{
    vikings_in_wall();
    play("leave Bo");
    play("leave Frey");
    expect("formations.wall.state", "broken");
    expect_modifiers("Asa", "0 0 0 0");
    play("join wall Bo");
    play("rally wall orate=10");
    play("round");
    expect_modifiers("Dag", "0 0 0 null");
}

TEST(a_rear_rank_of_four_shields_is_walled)
{
    vikings_in_ranks("[[Asa, Bo, Dag, Egil], [Grim, Frey, Hall]]");
    expect_modifiers("Grim", "-20 0 0 0");
    play("set Ivar shield=large");
    play("join wall Ivar rank=2");
    expect_modifiers("Grim", "-40 0 0 null");
    expect_modifiers("Ivar", "-20 0 -20 null");
    play("attack Ogre Grim attack=30 location=12 damage=9");
    expect("combatants.Frey.shield.hp", "15");
    play("set Hall shield.hp=0");
    expect("formations.wall.ranks", "[[Asa, Bo, Dag, Egil], [Grim, Frey, Ivar]]");
    expect_modifiers("Ivar", "-40 -20 -20 0");
}

TEST(a_rank_that_is_not_walled_closes_with_no_penalty)
{
    vikings_in_ranks("[[Asa, Bo, Dag, Egil], [Grim, Ivar, Hall]]");
    play("set Grim shield.hp=0");
    play("damage Ivar 16");
    expect("formations.wall.ranks", "[[Asa, Bo, Dag, Egil], [Grim, Hall]]");
    expect("formations.wall.state", "holding");
    expect_modifiers("Hall", "-20 0 0 0");
}

static const struct {
    const char *length;
    const char *modifier;
} REACHES[] = {{"0.99", "null"}, {"1", "-20"}, {"1.99", "-20"}, {"2", "-10"}, {"2.99", "-10"}, {"3", "0"}};

TEST_EACH(the_second_rank_attacks_by_the_length_of_its_weapons, COUNT_OF(REACHES))
{
    vikings_in_ranks("[[Asa, Bo, Dag, Egil], [Grim]]");
    play("set Grim weapons.spear.length=%s", REACHES[_i].length);
    expect("combatants.Grim.modifiers.attack", REACHES[_i].modifier);
}

TEST(opponents_reach_the_second_rank_by_the_same_table)
{
    vikings_in_ranks("[[Asa, Bo, Dag, Egil], [Grim]]");
    refused("attack Knut Grim", "reach");
    assert_contains(question_at("attack Ogre Grim"), "60 -10 reach = 50");
    assert_contains(question_at("attack Knut Grim from=rear"), "axe 60\n");
}

TEST(the_third_rank_is_out_of_reach_both_ways)
{
    vikings_in_ranks("[[Asa, Bo, Dag, Egil], [Grim], [Hall]]");
    refused("attack Hall Knut", "out of reach");
    refused("attack Ogre Hall", "out of reach");
    play("attack Hall Knut to=rear attack=90 defence=none");
    play("turn wall left battle=90");
    expect_modifiers("Hall", "0 0 0 0");
}

TEST(who_was_forced_into_a_wall_with_no_shield_stays_there)
{
    vikings_in_wall();
    play("join! wall Ivar");
    play("attack Knut Frey attack=30 location=12 damage=3");
    play("damage Ivar 1");
    expect("combatants.Frey.hp", "17");
    expect("formations.wall.ranks", "[[Asa, Bo, Dag, Egil, Frey, Ivar]]");
}
