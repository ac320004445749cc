#include "program.h"

#define ROSTER "Name,Side,HP\nAri,heroes,12\nWolf,foes,8\n"

TEST(an_import_is_an_encounter)
{
    write_file("roster.csv", ROSTER);
    succeed("shieldwall import roster.csv >a.yaml");
    ck_assert_str_eq(shown("a.yaml", "combatants.Wolf.hp"), "8");
}

TEST(rules_picks_the_game_by_any_of_its_names)
{
    feed(ROSTER);
    succeed("shieldwall import - --rules 'Labyrinth Lord' >a.yaml");
    ck_assert_str_eq(shown("a.yaml", "rules"), "\"labyrinth\"");
}

TEST(an_unknown_game_lists_the_known_ones)
{
    feed(ROSTER);
    const char *message = fail_with(2, "shieldwall import - --rules norska");
    assert_contains(message, "clash or generic");
    assert_contains(message, "did you mean \"norsca\"?");
}

TEST(importing_nothing_is_an_error)
{
    assert_contains(fail_with(2, "shieldwall import -"), "-: ");
    assert_contains(fail_with(2, "shieldwall import lost.csv"), "lost.csv");
}
