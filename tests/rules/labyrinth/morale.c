#include "rules/labyrinth/tables.h"
#include "skirmish.h"

static const char *const MANOEUVRES[] = {"advance", "charge", "withdraw"};

TEST_EACH(a_passed_check_keeps_the_wall_moving_for_the_round, COUNT_OF(MANOEUVRES))
{
    skirmish("", LINE);
    play("%s wall morale=9", MANOEUVRES[_i]);
    expect_state("moving");
    expect_ac("Bors", "3");
    play("round");
    expect_state("holding");
}

TEST_EACH(a_failed_check_breaks_the_wall, COUNT_OF(MANOEUVRES))
{
    skirmish("", LINE);
    play("%s wall morale=10", MANOEUVRES[_i]);
    expect_state("broken");
    refused("advance wall morale=2", "broken");
}

TEST(charisma_gives_reaction_and_retainer_morale)
{
    static const int REACTION[] = {2, 1, 1, 1, 1, 1, 0, 0, 0, 0, -1, -1, -1, -1, -1, -2};
    static const int MORALE[] = {4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 9, 9, 10};
    for (int cha = 3; cha <= 18; cha++) {
        ck_assert_int_eq(ll_charisma(cha).reaction, REACTION[cha - 3]);
        ck_assert_int_eq(ll_charisma(cha).retainer_morale, MORALE[cha - 3]);
    }
}

TEST(morale_12_passes_with_no_roll)
{
    skirmish("", LINE ", morale: 12");
    play("set Alda cha=3\ncharge wall");
    expect_state("moving");
}

TEST(morale_2_fails_with_no_roll)
{
    skirmish("", LINE ", morale: 2");
    play("charge wall");
    expect_state("broken");
}

TEST(a_walls_morale_is_its_own_or_the_lowest_or_the_linchpins)
{
    skirmish("", LINE);
    play("set Cade morale=5");
    expect("formations.wall.morale", "5");
    play("set wall morale=11");
    expect("formations.wall.morale", "11");
    skirmish("", "ranks: [[Alda, Cade]]");
    expect("formations.wall.morale", "9");
}

TEST(a_wall_can_check_morale_where_it_stands)
{
    skirmish("", LINE);
    play("morale wall morale=9");
    expect_state("holding");
    play("morale wall morale=10");
    expect_state("broken");
}

TEST(a_warrior_who_fails_a_check_flees)
{
    skirmish("", NULL);
    play("morale Fang morale=6\nmorale Grub morale=7");
    expect("combatants.Fang.conditions", "[]");
    expect("combatants.Grub.conditions", "[fleeing]");
}

TEST(a_warrior_with_no_morale_uses_the_walls_or_7)
{
    skirmish("", LINE);
    play("morale Cade morale=8\nmorale Egon morale=8");
    expect("combatants.Cade.conditions", "[]");
    expect("combatants.Egon.conditions", "[fleeing]");
}

TEST(the_gm_is_reminded_at_the_first_loss_and_at_half)
{
    skirmish("", NULL);
    play("damage Egon 10");
    assert_contains(log_text(), "morale check is due for guards: their first loss.");
    play("damage Dell 10");
    ck_assert_ptr_null(strstr(log_text(), "half"));
    play("damage Cade 10");
    assert_contains(log_text(), "morale check is due for guards: half");
}
