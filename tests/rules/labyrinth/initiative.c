#include "skirmish.h"

TEST(the_highest_side_goes_first_in_order_of_entry)
{
    skirmish("", NULL);
    play("initiative guards=3 gnolls=4");
    expect("order", "[Fang, Grub, Howl, Pike, Egon, Alda, Bors, Cade, Dell]");
    expect("turn", "Fang");
}

TEST(a_tie_goes_by_order_of_entry)
{
    skirmish("", NULL);
    play("initiative guards=1 gnolls=6\nround\ninitiative guards=4 gnolls=4");
    expect("turn", "Egon");
}

TEST(the_order_stays_until_the_sides_roll_again)
{
    skirmish("", NULL);
    play("initiative guards=1 gnolls=6\nround");
    expect("turn", "Fang");
}

TEST(newcomers_and_turncoats_act_with_their_side)
{
    skirmish("", NULL);
    play("initiative guards=1 gnolls=6\nadd Yelp side=gnolls\nadd Rat side=rats\nset Dell side=gnolls");
    expect("order", "[Dell, Fang, Grub, Howl, Pike, Yelp, Egon, Alda, Bors, Cade, Rat]");
}

TEST(a_side_with_nobody_up_does_not_roll)
{
    skirmish("", NULL);
    play("damage gnolls 10\ninitiative guards=2");
    expect("turn", "Egon");
}

TEST(initiative_is_due_once_a_round_while_two_sides_fight)
{
    skirmish("", NULL);
    const struct fight *fight = the_fight();
    ck_assert_str_eq(fight->game->due(fight), "initiative");
    play("initiative guards=1 gnolls=6");
    ck_assert_ptr_null(fight->game->due(fight));
    play("round");
    ck_assert_str_eq(fight->game->due(fight), "initiative");
    play("damage gnolls 10");
    ck_assert_ptr_null(fight->game->due(fight));
}
