#include "rules/norsca/armies.h"

#include "rules/norsca/blows.h"

TEST(blows_hit_on_3_with_the_higher_skill_and_5_against_more_than_double)
{
    ck_assert_int_eq(blows_to_hit(4, 3), 3);
    ck_assert_int_eq(blows_to_hit(3, 3), 4);
    ck_assert_int_eq(blows_to_hit(3, 6), 4);
    ck_assert_int_eq(blows_to_hit(3, 7), 5);
}

TEST(blows_wound_by_strength_less_toughness)
{
    static const int NEEDS[] = {NEVER, 6, 6, 5, 4, 3, 2, 2};
    for (int s = 1; s <= COUNT_OF(NEEDS); s++)
        ck_assert_int_eq(blows_to_wound(s, 5), NEEDS[s - 1]);
}

TEST(strength_above_3_worsens_a_save_and_a_1_always_fails)
{
    ck_assert_int_eq(blows_to_save(4, 2), 4);
    ck_assert_int_eq(blows_to_save(4, 5), 6);
    ck_assert_int_eq(blows_to_save(6, 4), NEVER);
    ck_assert_int_eq(blows_to_save(0, 3), NEVER);
    ck_assert_int_eq(blows_to_save(1, 3), 2);
    ck_assert_int_eq(blows_to_save(1, 4), 2);
}

TEST(each_prompt_says_how_many_dice_and_what_they_need)
{
    deploy("set Boars ws=4 t=4\ncharge Boars Pikes");
    assert_contains(prompt_at("strike Boars Pikes"), "9 dice, each needing 3+ (WS 4 against 3)");
    assert_contains(prompt_at("strike Pikes Boars hits=3"), "3 dice, each needing 5+ (S 3 against T 4)");
    assert_contains(prompt_at("strike Boars Pikes hits=3 wounds=1"), "1 die needing 6 (save 6+");
    invalid("strike Boars Pikes hits=10", "9");
}

TEST(dice_that_cannot_succeed_are_not_asked_for)
{
    deploy("set Boars s=4 t=7\ncharge Boars Pikes");
    ck_assert_str_eq(asked_by("strike Boars Pikes attacks=1 hits=0"), "nothing");
    ck_assert_str_eq(asked_by("strike Pikes Boars hits=4"), "nothing");
    ck_assert_str_eq(asked_by("strike Boars Pikes hits=2 wounds=2"), "nothing");
}

TEST(each_model_slain_is_one_fewer_to_strike_back)
{
    deploy("charge Pikes Boars\nstrike Pikes Boars hits=4 wounds=4 saves=0");
    expect("combatants.Boars.fighters", "5");
    play("strike Boars Pikes hits=5 wounds=5 saves=0");
    expect("combatants.Pikes.fighters", "0");
    play("round");
    expect("combatants.Boars.fighters", "8");
    assert_contains(log_text(), "was not resolved");
}

TEST(a_wounded_model_still_strikes_back)
{
    deploy("add Ogres side=south models=3 w=3 a=3 base=40\ncharge Boars Ogres\nstrike Boars Ogres hits=5 "
           "wounds=5");
    assert_contains(prompt_at("strike Ogres Boars"), "6 dice");
}

TEST(no_attack_is_made_twice)
{
    deploy("charge Boars Pikes\nstrike Boars Pikes attacks=6 hits=0");
    refused("strike Boars Pikes attacks=4", "only 3 left");
    play("strike Boars Pikes hits=0");
    refused("strike Boars Pikes", "already struck");
    assert_contains(prompt_at("strike! Boars Pikes"), "9 dice");
}

TEST(models_that_face_two_enemies_split_their_attacks)
{
    deploy("set Pikes width=2\ncharge Pikes Boars\ncharge Riders Boars from=flank");
    assert_contains(prompt_at("strike Boars Riders"), "5 dice");
    play("strike Boars Riders attacks=2 hits=0");
    assert_contains(prompt_at("strike Boars Pikes"), "5 dice");
    play("strike Boars Riders attacks=2 hits=0");
    assert_contains(prompt_at("strike Boars Pikes"), "3 dice");
}

TEST(models_in_the_rear_lend_no_attacks_to_the_side)
{
    deploy("add Mob side=south models=5\ncharge Pikes Boars\ncharge Riders Boars from=flank\n"
           "charge Mob Boars from=rear panic=2\nstrike Boars Pikes hits=0");
    refused("strike Boars Riders", "no attacks are left");
    assert_contains(prompt_at("strike Boars Mob"), "3 dice");
}

TEST(frenzy_gives_one_more_attack)
{
    deploy("set Boars special=frenzy\ncharge Boars Pikes");
    assert_contains(prompt_at("strike Boars Pikes"), "18 dice");
}

TEST(a_character_strikes_and_is_struck_apart_from_the_unit)
{
    deploy("add Jarl like=Jarl side=north joins=Boars\ncharge Boars Pikes");
    assert_contains(prompt_at("strike Jarl Pikes"), "4 dice, each needing 3+");
    play("strike Pikes Jarl attacks=3 hits=2 wounds=2 saves=1");
    expect("combatants.Jarl.hp", "2");
    assert_contains(prompt_at("strike Pikes Boars"), "1 die");
}

TEST(the_point_cannot_reach_an_enemy_in_the_rear)
{
    deploy("add Jarl side=north joins=Boars\ncharge Pikes Boars from=rear");
    expect("combatants.Jarl.fighters", "0");
    refused("strike Jarl Pikes", "rear");
    refused("strike Pikes Jarl", "rear");
}

TEST(only_units_in_contact_strike)
{
    deploy("charge Boars Pikes");
    refused("strike Boars Riders", "not engaged");
}

TEST(conditions_change_the_dice)
{
    deploy(
        "set Pikes save=none\ncharge Boars Pikes\ncondition Boars blessed\ncondition Boars \"bear spirit\"\n"
        "condition Boars keen wound=2\ncondition Pikes warded");
    assert_contains(prompt_at("strike Boars Pikes"), "18 dice, each needing 3+");
    assert_contains(prompt_at("strike Boars Pikes hits=2"), "needing 2+");
    assert_contains(prompt_at("strike Boars Pikes hits=2 wounds=2"), "needing 6");
}

TEST(the_largest_handful_stays_within_the_dice_limit)
{
    deploy(
        "set Boars models=1000 shape=ranks width=1000 a=10 special=frenzy\nset Pikes models=1000 width=1000\n"
        "charge Boars Pikes");
    assert_contains(prompt_at("strike Boars Pikes"), "10000 dice");
}

TEST(fight_strikes_in_order_and_resolves)
{
    deploy("set Boars i=6\ncharge Pikes Boars\nfight Boars hits=1,5 wounds=1,3 saves=0,0 break=2");
    expect("last-combat", "{north: 7, south: 4}");
}

TEST(the_log_says_what_is_next_and_resolving_falls_due_after_the_last_blow)
{
    deploy("charge Boars Pikes");
    const struct game *game = the_fight()->game;
    assert_contains(log_text(), "Next: Boars strike Pikes, 9 attacks at 4+.");
    play("strike Boars Pikes hits=0");
    ck_assert_ptr_null(game->due(the_fight()));
    play("strike Pikes Boars hits=0");
    ck_assert_str_eq(game->due(the_fight()), "resolve");
    play("resolve break=2");
    invalid("resolve", "name a unit");
    ck_assert_ptr_null(game->due(the_fight()));
    play("strike Boars Pikes hits=0");
    assert_contains(log_text(), "another round of it begins");
}
