#include "skirmish.h"

TEST(a_warrior_keeps_to_their_opponent)
{
    skirmish("", NULL);
    play("engage Bors Howl\nauto Bors attack=20 damage=5");
    expect_hp("Howl", "5");
}

TEST(a_shield_is_given_up_only_to_a_blow_that_would_fell)
{
    skirmish("", NULL);
    play("engage Fang Bors\nauto Fang attack=20 damage=6\nauto Fang attack=20 damage=4");
    expect_hp("Bors", "4");
    expect("combatants.Bors.shield", "null");
}

TEST_EACH(spare_attackers_go_round_unless_the_passage_is_blocked, 2)
{
    skirmish("", _i ? LINE ", passage: 9" : LINE);
    play("attack Fang Bors attack=2\nattack Grub Bors attack=2\nengage Howl Bors");
    play("auto Howl attack=15 damage=1");
    expect_hp("Bors", _i ? "10" : "9");
}

TEST(the_limit_on_opponents_holds)
{
    skirmish("attacker-limit: two", LINE);
    play("attack Fang Bors attack=2\nattack Grub Bors attack=2\nengage Howl Bors");
    play("auto Howl attack=20 damage=1");
    expect_hp("Bors", "10");
    assert_contains(log_text(), "Howl hits");
}

TEST(only_long_weapons_and_missiles_reach_from_behind)
{
    skirmish("", "ranks: [[Bors, Egon], [Dell, Cade], [Alda]]");
    play("auto Dell attack=2\nauto Cade\nengage Alda Fang");
    assert_contains(log_text(), "Dell misses");
    assert_contains(log_text(), "Cade has nobody within reach");
    invalid("auto Alda attack=20 damage=8", "6");
}

TEST(a_broken_wall_rallies_on_its_best_charisma)
{
    skirmish("", DEEP);
    play("set Cade cha=14\ndamage Alda 10\nauto Bors attack=2");
    expect_state("broken");
    play("round\nauto Bors attack=2");
    expect_state("holding");
    expect("formations.wall.leader", "Cade");
}

TEST(a_group_strikes_on_its_linchpins_turn)
{
    skirmish("wall-attack: group", LINE);
    play("auto Bors\nauto Alda attack=20 damage=1,2,3");
    expect_hp("Howl", "7");
    expect_hp("Pike", "10");
}

TEST(who_flees_or_retreats_does_not_attack)
{
    skirmish("", NULL);
    play("morale Fang morale=12\nretreat Grub\nauto Fang\nauto Grub");
    assert_contains(log_text(), "Fang keeps running");
    assert_contains(log_text(), "Grub keeps running");
}
