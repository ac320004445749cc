#include "program.h"

static void write_nuisance(void)
{
    write_file("odd.yaml", "rules: generic\n"
                           "title: \"\\e[2J%n\"\n"
                           "\"\\e[5m\": 1\n"
                           "combatants: [{name: \"Orm\\e[31m%n%s\", hp: 9, notes: \"\\a\\x9b\\u202e\"}]\n");
}

static const char *const PRINTERS[] = {
    "shieldwall show odd.yaml",
    "shieldwall show odd.yaml --json",
    "shieldwall check odd.yaml",
    "echo 'damage orm 1' | shieldwall run odd.yaml",
    "echo 'damage orm 1' | shieldwall run odd.yaml --save s.yaml && shieldwall log s.yaml",
    "echo 'damage orm 1' | shieldwall run odd.yaml --save s.yaml && shieldwall log s.yaml --markdown",
    "printf 'show\\nshow orm\\nnext\\n\\033[1m\\n' | shieldwall --plain odd.yaml",
    "shieldwall show \"$(printf '\\033[1m.yaml')\"",
    "shieldwall \"$(printf '\\055\\055\\033[1m')\"",
    "shieldwall roll \"$(printf '\\033[1m')\"",
};

TEST_EACH(control_characters_never_reach_the_terminal, COUNT_OF(PRINTERS))
{
    write_nuisance();
    struct result result = shell("{ %s; } 2>&1", PRINTERS[_i]);
    ck_assert(result.status <= 2 && *result.out);
    assert_lacks(result.out, "\033");
    assert_lacks(result.out, "\a");
    assert_lacks(result.out, "\302\233");
}

TEST(a_name_is_never_a_format)
{
    write_nuisance();
    assert_contains(succeed("shieldwall show odd.yaml").out, "Orm^[[31m%n%s");
}

static const char *const WRITERS[] = {"--help", "show camp.yaml", "show camp.yaml --json",
                                      "roll d6 --times 1000000000", "--plain camp.yaml"};

TEST_EACH(a_failed_write_is_an_error, COUNT_OF(WRITERS))
{
    write_camp();
    struct result result = shell("shieldwall %s >&-", WRITERS[_i]);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "cannot write to standard output");
}

TEST(a_pipe_gets_utf8_in_any_locale)
{
    write_camp();
    assert_contains(succeed("LC_ALL=C shieldwall show camp.yaml").out, "Þóra");
}

static struct pty *on_terminal(const char *const *argv, const char *locale, int columns)
{
    struct pty *pty = pty_start(argv, (const char *[]){locale, NULL}, columns, 24);
    ck_assert_int_eq(pty_await_exit(pty), 0);
    return pty;
}

TEST(a_terminal_without_utf8_gets_ascii)
{
    write_camp();
    struct pty *pty =
        on_terminal((const char *[]){PROGRAM, "show", test_path("camp.yaml"), NULL}, "LC_ALL=C", 80);
    assert_contains(pty_text(pty), "Thora");
    pty_free(pty);
}

TEST(a_terminal_gets_lines_wrapped_between_words)
{
    write_camp();
    const char *script = write_file("script", "note seventeen seventeen seventeen seventeen eighteen\n");
    struct pty *pty =
        on_terminal((const char *[]){PROGRAM, "run", test_path("camp.yaml"), script, NULL}, NULL, 32);
    assert_contains(pty_text(pty), "seventeen\n  seventeen");
    pty_free(pty);
}
