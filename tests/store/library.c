#include "store/files.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define OWN_SHELF ".data/shieldwall/generic/combatants.yaml"

static void ship(const char *folder)
{
    struct arena *arena = test_arena();
    put_file(arena_printf(arena, "%s/generic/combatants.yaml", folder),
             "- {name: rat, hp: 2}\n- {name: bear, hp: 30}");
    put_file(arena_printf(arena, "%s/examples/2-b.yaml", folder), "rules: generic");
    put_file(arena_printf(arena, "%s/examples/1-a.yaml", folder),
             "title: A\nrules: generic\nnotes: \"Short.\\nLong.\"");
    put_file(arena_printf(arena, "%s/examples/1-a.save.yaml", folder), "rules: generic");
}

static void use_small_library(void)
{
    ship("shipped");
    setenv("SHIELDWALL_DATA", test_path("shipped"), 1);
}

static void keep(const char *name)
{
    struct diagnostics diagnostics = {0};
    library_keep(test_library(), the_fight(), named(name), test_arena(), &diagnostics);
    said(&diagnostics);
}

TEST(the_users_entries_overlay_the_shipped_ones)
{
    use_small_library();
    put_file(OWN_SHELF, "- {name: Rat, hp: 5}\n-\n- {name: cat, hp: 4}");
    start(
        "{rules: generic, combatants: [{name: A, like: rat}, {name: B, like: bear}, {name: C, like: cat}]}");
    expect("combatants.A.hp", "5");
    expect("combatants.B.hp", "30");
    expect("combatants.C.hp", "4");
}

TEST(an_entry_like_its_own_name_amends_the_shipped_one)
{
    use_small_library();
    put_file(OWN_SHELF, "- {name: bear, like: bear, side: woods}\n- {name: rat, like: rat, hit points: 3}");
    start("{rules: generic, combatants: [{name: A, like: bear}, {name: B, like: rat}]}");
    expect("combatants.A.hp", "30");
    expect("combatants.A.side", "woods");
    expect("combatants.B.hp", "3");
}

TEST(a_fault_in_an_entry_is_placed_in_its_file)
{
    use_small_library();
    put_file(OWN_SHELF, "- name: rat\n  hp: lots");
    assert_contains(problems_of("{rules: generic, combatants: [{name: A, like: rat}]}"), OWN_SHELF ":2:7: ");
}

TEST(a_broken_shelf_is_reported_and_the_shipped_one_still_serves)
{
    use_small_library();
    put_file(OWN_SHELF, "rat: {hp: 5}");
    assert_contains(problems_of("{rules: generic, combatants: [{name: A, like: rat}]}"), "is a list");
    start("{rules: generic, combatants: [{name: A, like: rat}]}");
    expect("combatants.A.hp", "2");
    keep("A");
    assert_contains(last_said(), "is a list");
    ck_assert_str_eq(file_text(OWN_SHELF), "rat: {hp: 5}");
}

TEST(a_kept_combatant_can_be_added_at_once_and_replaces_its_namesake)
{
    use_small_library();
    start("{rules: generic, combatants: [{name: Ari, like: bear, hurt: 3}]}");
    keep("Ari");
    play("set Ari hp=20");
    keep("Ari");
    play("add Twin like=ari");
    expect("combatants.Twin.hp", "20");
    ck_assert_int_eq(library_shelf(the_fight(), "combatants")->count, 3);
}

TEST(keeping_a_combatant_leaves_the_users_comments)
{
    use_small_library();
    put_file(OWN_SHELF, "# Pets\n- {name: cat, hp: 4}");
    start("{rules: generic, combatants: [{name: Ari, hp: 9}]}");
    keep("Ari");
    assert_contains(file_text(OWN_SHELF), "# Pets\n- {name: cat, hp: 4}\n- ");
}

TEST(examples_are_listed_in_order_with_their_first_line)
{
    use_small_library();
    struct listings examples = library_examples(test_library(), test_arena());
    ck_assert_int_eq(examples.count, 2);
    ck_assert_str_eq(examples.items[0].title, "A");
    ck_assert_str_eq(examples.items[0].detail, "Short.");
    ck_assert(library_is_example(test_library(), examples.items[1].path));
    ck_assert(!library_is_example(test_library(), test_path("1-a.yaml")));
}

TEST_EACH(the_data_is_found_from_an_installed_program, 3)
{
    const char *programs[] = {test_path("opt/bin/shieldwall"), test_path("links/sw"), "sw"};
    ship("opt/share/shieldwall");
    put_file("opt/bin/shieldwall", "");
    chmod(programs[0], 0700);
    mkdir(test_path("links"), 0700);
    ck_assert_int_eq(symlink(programs[0], programs[1]), 0);
    unsetenv("SHIELDWALL_DATA");
    setenv("PATH", arena_printf(test_arena(), "/nowhere:%s", test_path("links")), 1);
    struct library *library = library_open(programs[_i]);
    ck_assert_int_eq(library_examples(library, test_arena()).count, 2);
    library_close(library);
}

TEST(the_data_is_found_from_the_build_folder)
{
    unsetenv("SHIELDWALL_DATA");
    ck_assert(library_is_example(test_library(), source_path("data/examples/any.yaml")));
}
