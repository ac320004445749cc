#include "field.h"

TEST(initiative_is_a_d10_plus_rating_and_communication)
{
    battle("initiative: 7", "");
    play("initiative Sun=1 Band=1 Foe=10 Host=5");
    expect("order", "[Foe, Host, Sun, Band]");
    play("round");
    expect("turn", "Foe");
}

TEST(who_is_down_does_not_roll)
{
    battle("hurt: 7", "");
    play("initiative Band=1 Foe=7 Host=3");
    expect("order", "[Band, Foe, Host]");
}

TEST(initiative_is_due_once_a_round)
{
    battle("", "");
    const struct fight *fight = the_fight();
    ck_assert_str_eq(fight->game->due(fight), "initiative");
    play("initiative Sun=1 Band=1 Foe=1 Host=1");
    ck_assert_ptr_null(fight->game->due(fight));
    play("round");
    ck_assert_str_eq(fight->game->due(fight), "initiative");
}
