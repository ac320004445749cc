#include "program.h"

#include "cli/usage.h"

TEST(help_lists_every_command_and_option_within_80_columns)
{
    const char *help = succeed("shieldwall --help").out;
    for (const struct subcommand *each = SUBCOMMANDS; each->name; each++)
        assert_contains(help, subcommand_usage(test_arena(), each));
    for (int i = 0; i < OPTION_COUNT; i++)
        assert_contains(help, CLI_OPTIONS[i].summary);
    ck_assert_str_eq(succeed("shieldwall -h | awk 'length > 80'").out, "");
}

TEST(every_command_has_help_and_a_version_without_its_operands)
{
    for (const struct subcommand *each = SUBCOMMANDS; each->name; each++) {
        assert_contains(shell("shieldwall %s --help", each->name).out, each->summary);
        ck_assert_str_eq(shell("shieldwall %s --version", each->name).out,
                         "shieldwall " SHIELDWALL_VERSION "\n");
    }
}

TEST(help_for_one_command_leaves_out_the_others_options)
{
    assert_lacks(succeed("shieldwall log --help").out, "--json");
}

static const char *const MISUSES[][2] = {
    {"show camp.yaml --jsno", "unknown option \"--jsno\"; did you mean \"--json\"?"},
    {"-x", "unknown option \"-x\""},
    {"shwo camp.yaml", "did you mean \"show\"?"},
    {"show", "usage: shieldwall show FILE [--json]"},
    {"odds camp.yaml", "odds needs FILE COMMAND..."},
    {"show camp.yaml camp.yaml", "one argument too many"},
    {"show camp.yaml --markdown", "--markdown does not apply"},
    {"show camp.yaml --json=yes", "--json takes no value"},
    {"run camp.yaml --save", "--save needs a value"},
    {"run camp.yaml --save --json", "--save needs a value"},
    {"run camp.yaml --save=", "--save needs a value"},
    {"roll d6 --times 0", "from 1 to 1000000000"},
    {"roll d6 --times 2x", "not \"2x\""},
    {"roll d6 --seed -1", "from 0 to 18446744073709551615"},
    {"roll d6 --seed 18446744073709551616", "from 0 to 18446744073709551615"},
    {"forecast camp.yaml --threads 257", "from 1 to 256"},
    {"forecast camp.yaml --fights 0", "from 1 to"},
    {"run - -", "cannot both be standard input"},
    {"--plain -", "put the encounter in a file"},
};

TEST_EACH(bad_usage_exits_with_2_and_says_why, COUNT_OF(MISUSES))
{
    write_camp();
    assert_contains(fail_with(2, arena_printf(test_arena(), "shieldwall %s", MISUSES[_i][0])),
                    MISUSES[_i][1]);
}

TEST(options_stand_anywhere_in_either_form)
{
    const char *after = succeed("shieldwall roll d1000 --times 3 --seed 7").out;
    ck_assert_str_eq(succeed("shieldwall --seed=7 roll --times=3 d1000").out, after);
}

TEST(two_dashes_end_the_options)
{
    write_camp();
    assert_contains(succeed("mv camp.yaml ./--json && shieldwall check -- --json").out, "no problems");
}
