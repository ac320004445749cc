#include "base/text.h"
#include "support/test.h"

TEST(width_is_in_columns)
{
    ck_assert_int_eq(text_width("Þóra"), 4);
    ck_assert_int_eq(text_width("狼🐺"), 4);
    ck_assert_int_eq(text_width("o\u0301"), 1);
    ck_assert_int_eq(text_width("\xC3"), 1);
}

TEST(a_cut_splits_no_character_and_keeps_its_mark)
{
    ck_assert_uint_eq(text_fit("狼狼", 3), strlen("狼"));
    ck_assert_uint_eq(text_fit("o\u0301ra", 1), strlen("o\u0301"));
    ck_assert_uint_eq(text_fit("sax", 0), 0);
}

static const struct {
    const char *text;
    int columns;
    const char *line, *rest;
} WRAPS[] = {
    {"the wall holds", 8, "the wall", "holds"},
    {"the wall holds", 7, "the", "wall holds"},
    {"the wall", 20, "the wall", ""},
    {"shieldwall", 6, "shield", "wall"},
    {"狼狼", 1, "狼", "狼"},
    {"one\ntwo", 20, "one", "two"},
};

TEST_EACH(a_line_ends_after_a_whole_word_where_it_can, COUNT_OF(WRAPS))
{
    const char *rest;
    size_t length = text_wrap(WRAPS[_i].text, WRAPS[_i].columns, &rest);
    ck_assert_str_eq(arena_strndup(test_arena(), WRAPS[_i].text, length), WRAPS[_i].line);
    ck_assert_str_eq(rest, WRAPS[_i].rest);
}

TEST(normal_text_is_composed_and_valid)
{
    ck_assert_str_eq(text_normal(test_arena(), "Þo\u0301ra\xFF"), "Þóra\uFFFD");
}

TEST(controls_are_spelt_out)
{
    const char *safe = "Þóra %n";
    ck_assert_ptr_eq(text_harmless(test_arena(), safe), safe);
    ck_assert_str_eq(text_harmless(test_arena(), "a\tb\n\033[1m\x7F\xC2\x9B\xD8\x9C\xFF"),
                     "a b ^[[1m^?<U+009B><U+061C>\uFFFD");
}

TEST(ascii_spells_letters_and_keeps_a_drawing_in_shape)
{
    ck_assert_str_eq(text_ascii(test_arena(), "Þóra Bjǫrn Sæ ﬁ 狼"), "Thora Bjorn Sae fi ?");
    ck_assert_str_eq(text_ascii(test_arena(), "┌─╔═║│█▓░▼▲◀→•«»·×…−"), "+-+=||#%.v^<>*<>.x.-");
}

TEST(trimming_takes_no_break_spaces_too)
{
    ck_assert_str_eq(text_trim(test_arena(), "\u00A0 a b\t\u202F"), "a b");
    ck_assert_str_eq(text_trim(test_arena(), "  "), "");
}

TEST(a_path_that_is_too_long_for_a_line_breaks_after_a_folder)
{
    const char *rest = NULL;
    text_wrap("/home/gm/ford.save.yaml", 20, &rest);
    ck_assert_str_eq(rest, "ford.save.yaml");
}

TEST(shortened_text_ends_in_an_ellipsis)
{
    ck_assert_str_eq(text_shortened(test_arena(), "Swordsmen", 9), "Swordsmen");
    ck_assert_str_eq(text_shortened(test_arena(), "Swordsmen", 8), "Swordsm…");
    ck_assert_str_eq(text_shortened(test_arena(), "Swordsmen", 0), "");
}
