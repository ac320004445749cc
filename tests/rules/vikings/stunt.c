#include "field.h"

/* Knut's STR + SIZ is 23 against a SIZ + DEX of 22: 55%, critical to 3 and special to 11. */

TEST(a_knockback_does_no_damage_and_lasts_the_round)
{
    vikings_loose();
    assert_contains(question_at("knockback Knut Asa attack=60 defence=none resist=55"), "goes back");
    play("knockback Knut Asa attack=60 resist=55 distance=3");
    expect("combatants.Asa.conditions", "[knocked-back]");
    expect("combatants.Asa.hp", "18");
    play("round");
    expect("combatants.Asa.conditions", "[]");
}

TEST(a_special_knockback_lays_prone_and_a_critical_disarms_too)
{
    vikings_loose();
    play("knockback Knut Asa attack=60 resist=11 distance=1");
    expect("combatants.Asa.conditions", "[knocked-back, prone]");
    expect_modifiers("Asa", "-40 0 0 0");
    play("knockback Knut Bo attack=60 resist=3 distance=1");
    expect("combatants.Bo.conditions", "[knocked-back, prone]");
    expect_modifiers("Bo", "null null null 0");
}

TEST(a_failed_knockback_takes_a_roll_for_footing)
{
    vikings_loose();
    play("knockback Knut Asa attack=61");
    play("knockback Knut Asa attack=60 resist=56 footing=55");
    expect("combatants.Knut.conditions", "[]");
    play("knockback Knut Asa attack=60 resist=56 footing=56");
    expect("combatants.Knut.conditions", "[prone]");
}

TEST(a_knockback_can_be_dodged_but_not_parried)
{
    vikings_loose();
    refused("knockback Knut Asa attack=60 defence=parry", "no parry");
    play("knockback Knut Asa attack=60 defence=dodge dodge=40");
    expect("combatants.Asa.conditions", "[]");
}

TEST(the_disarmed_knock_back_with_a_shield)
{
    vikings_loose();
    play("drop Knut");
    assert_contains(question_at("knockback Knut Asa"), "shield 60");
    play("set Leif weapons.sling=50");
    refused("knockback Leif Asa with=sling", "missile");
}

TEST(in_a_wall_only_twice_the_siz_knocks_back)
{
    vikings_in_wall();
    play("set Ogre siz=21");
    refused("knockback Ogre Bo", "twice the SIZ");
    play("set Ogre siz=22");
    play("knockback Ogre Bo attack=30 resist=50 distance=1");
    expect("formations.wall.ranks", "[[Asa, Dag, Egil, Frey]]");
    expect_modifiers("Dag", "-20 -20 -20 null");
}

TEST(a_stun_pits_the_least_damage_against_the_head)
{
    vikings_loose();
    assert_contains(question_at("stun Ogre Asa"), "60 -40 aim = 20");
    assert_contains(question_at("stun Ogre Asa attack=20 defence=none"), "resistance 35");
    play("stun Ogre Asa attack=20 defence=none resist=36");
    expect("combatants.Asa.status", "up");
    play("stun Ogre Asa attack=20 parry=90 resist=35");
    expect("combatants.Asa.status", "down");
    expect("combatants.Asa.hp", "18");
    play("round wake=12");
    expect("combatants.Asa.status", "down");
    play("round wake=11");
    expect("combatants.Asa.status", "up");
    expect("combatants.Asa.conditions", "[]");
}

TEST(armour_or_a_parry_stops_a_stun)
{
    vikings_loose();
    play("stun Knut Asa attack=20 defence=none");
    assert_contains(log_text(), "armour on Asa's head stops it");
    assert_contains(question_at("stun Ogre Bo attack=20 defence=parry guard=shield"), "it lands");
    play("stun Ogre Bo attack=20 parry=60");
    expect("combatants.Bo.status", "up");
    play("set Dag locations=blob");
    refused("stun Ogre Dag", "no head");
}

TEST(a_disarm_pits_damage_against_str)
{
    vikings_loose();
    play("disarm Knut Asa attack=30 defence=none damage=13 resist=56");
    expect_modifiers("Asa", "0 0 0 0");
    play("disarm Knut Asa attack=30 defence=none damage=13 resist=55");
    expect("combatants.Asa.weapons.sword.dropped", "true");
    expect("combatants.Asa.hp", "18");
    refused("disarm Knut Asa", "holds no weapon");
}

TEST(a_two_handed_grip_is_half_as_strong_again)
{
    vikings_loose();
    play("set Ivar weapons=atgeir");
    assert_contains(question_at("disarm Knut Ivar attack=30 defence=none damage=13"), "resistance 25");
}

TEST(a_grapple_catches_and_then_holds)
{
    vikings_loose();
    refused("hold Ogre", "nobody to hold");
    play("grapple Ogre Asa attack=25 defence=none location=14");
    assert_contains(log_text(), "by the right arm");
    expect_modifiers("Asa", "0 0 0 null");
    refused("retreat Asa", "grappled");
    play("hold Ogre resist=90");
    expect_modifiers("Asa", "null 0 0 null");
    play("hold Ogre resist=91");
    expect("combatants.Asa.conditions", "[]");
}

TEST(a_grappler_throws_with_str_and_dex_against_siz_and_dex)
{
    vikings_loose();
    play("grapple Knut Asa attack=25 defence=none location=14");
    play("throw Knut resist=55");
    expect("combatants.Asa.conditions", "[prone]");
    play("grapple Knut Bo attack=25 defence=none location=14");
    play("throw Knut resist=56");
    expect("combatants.Bo.conditions", "[]");
}

TEST_EACH(a_grip_ends_with_the_grappler, 3)
{
    static const char *const ENDS[] = {"release Knut", "damage Knut 16", "remove Knut"};
    vikings_loose();
    refused("release Knut", "nobody");
    play("grapple Knut Asa attack=25 defence=none location=14");
    play("%s", ENDS[_i]);
    expect("combatants.Asa.conditions", "[]");
}
