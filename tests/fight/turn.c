#include "support/play.h"

static void four_in_order(void)
{
    start("rules: generic\n"
          "combatants:\n"
          "  - {name: Sigrún, side: heroes, hp: 10, initiative: 20}\n"
          "  - {name: Boar, hp: 10, initiative: 15}\n"
          "  - {name: Þórir, side: heroes, hp: 10, initiative: 10}\n"
          "  - {name: Giant, hp: 10, initiative: 5}\n");
}

static void expect_turn(const char *round, const char *turn)
{
    expect("round", round);
    expect("turn", turn);
}

TEST(the_turn_floats_to_the_first_until_the_first_next)
{
    four_in_order();
    play("add Hawk hp=1 initiative=25");
    expect_turn("1", "Hawk");
    play("damage Hawk 1");
    expect_turn("1", "Sigrún");
}

TEST(after_the_last_turn_comes_the_next_round)
{
    four_in_order();
    play("next\nnext\nnext");
    expect_turn("1", "Giant");
    play("next");
    expect_turn("2", "Sigrún");
}

TEST(changing_others_never_moves_the_turn)
{
    four_in_order();
    play("next\nnext\nremove Boar\nrename Giant Ettin\nadd Hawk hp=1 initiative=30\ninitiative Ettin 40");
    expect_turn("1", "Þórir");
}

TEST(nobody_loses_a_turn_by_moving_up_the_order)
{
    four_in_order();
    play("next\ninitiative Giant 40\nnext");
    expect_turn("1", "Giant");
    play("next\nnext");
    expect_turn("2", "Giant");
}

TEST(nobody_acts_twice_by_moving_down_the_order)
{
    four_in_order();
    play("next\ninitiative sigrun 1\nnext\nnext\nnext");
    expect_turn("2", "Boar");
}

TEST(removing_the_holder_passes_the_turn)
{
    four_in_order();
    play("next\nremove Boar");
    expect_turn("1", "Þórir");
    play("next\nremove Giant");
    expect_turn("2", "Sigrún");
}

TEST(a_holder_who_falls_keeps_the_turn_until_next)
{
    four_in_order();
    play("next\ndamage Boar,thorir 10");
    expect_turn("1", "Boar");
    play("next");
    expect_turn("1", "Giant");
}

TEST(one_who_was_skipped_and_is_healed_still_gets_a_turn)
{
    four_in_order();
    play("damage Boar 10\nnext\nheal Boar 1\nnext");
    expect_turn("1", "Boar");
    play("next");
    expect_turn("1", "Giant");
}

TEST(a_newcomer_above_the_turn_waits_and_one_below_acts)
{
    four_in_order();
    play("next\nadd Hawk hp=1 initiative=16\nadd Crow hp=1 initiative=14\nnext");
    expect_turn("1", "Crow");
    play("next\nnext\nnext\nnext");
    expect_turn("2", "Hawk");
}

TEST(a_delay_gives_up_the_turn_for_one_round)
{
    four_in_order();
    play("next\ndelay Boar 7");
    expect_turn("1", "Þórir");
    play("next");
    expect_turn("1", "Boar");
    play("round");
    expect("order", "[Sigrún, Boar, Þórir, Giant]");
}

TEST(a_delay_is_downward_and_for_those_yet_to_act)
{
    four_in_order();
    play("next");
    refused("delay sigrun 3", "twice");
    refused("delay Boar 18", "lower");
    play("damage Giant 10");
    refused("delay Giant 1", "down");
}

TEST(a_delayed_turn_starts_only_once)
{
    four_in_order();
    play("next\ncondition Giant dazed until=start:Boar\ndelay Boar 7\nnext");
    expect("turn", "Boar");
    expect("combatants.Giant.conditions", "[dazed]");
}

TEST(until_start_ends_as_that_turn_starts)
{
    four_in_order();
    play("condition Giant dazed until=start:thorir\nnext");
    expect("combatants.Giant.conditions", "[dazed]");
    play("next");
    expect("combatants.Giant.conditions", "[]");
    assert_contains(log_text(), "Giant: dazed ends.");
}

TEST(until_end_set_in_that_turn_lasts_through_the_next_one)
{
    four_in_order();
    play("condition Giant dazed until=end:sigrun\nnext\nnext\nnext\nnext");
    expect_turn("2", "Sigrún");
    expect("combatants.Giant.conditions", "[dazed]");
    play("next");
    expect("combatants.Giant.conditions", "[]");
}

TEST_EACH(a_turn_that_never_comes_still_ends_conditions, 2)
{
    four_in_order();
    play("next\ncondition Giant dazed until=end:Boar\nnext\n%s\nnext\nnext",
         _i ? "remove Boar" : "damage Boar 10");
    expect_turn("2", "Sigrún");
    expect("combatants.Giant.conditions", "[dazed]");
    play("next");
    expect("combatants.Giant.conditions", "[]");
}

TEST(round_ends_what_the_skipped_turns_would_have)
{
    four_in_order();
    play("next\ncondition Giant a until=start:Giant\ncondition Giant b until=end:thorir\n"
         "condition Giant c until=start:Boar\ncondition Giant d until=start:sigrun\nround");
    expect("combatants.Giant.conditions", "[c]");
}

TEST(rounds_count_this_one)
{
    four_in_order();
    play("condition Boar a rounds=1\ncondition Boar b rounds=2\nround");
    expect("combatants.Boar.conditions", "[b]");
    play("round");
    expect("combatants.Boar.conditions", "[]");
}

TEST(a_fight_with_nobody_up_has_no_turn)
{
    four_in_order();
    play("next\ndamage * 10\nnext");
    expect_turn("2", "null");
    play("heal Giant 1");
    expect("turn", "Giant");
}
