#include "base/match.h"
#include "support/test.h"

static const char *const FOLDS[][2] = {
    {"Þóra 2", "thora2"},  {"Bjǫrn", "bjorn"},    {"ÁSTRÍÐR", "astridr"}, {"Sæ-Søren", "saesoren"},
    {"O’Neill", "oneill"}, {"Straße", "strasse"}, {"Jo\u0308rð", "jord"}, {"ﬁend", "fiend"},
    {"Иван", "иван"},      {"狼 🐺", "狼🐺"},       {"???", "???"},
};

TEST_EACH(a_name_folds_to_what_people_type, COUNT_OF(FOLDS))
{
    ck_assert_str_eq(name_fold(test_arena(), FOLDS[_i][0]), FOLDS[_i][1]);
}

TEST(lower_case_keeps_accents_and_composes_them)
{
    ck_assert_str_eq(name_lower(test_arena(), "ÞO\u0301RA 2"), "þóra 2");
}

TEST(keys_ignore_case_and_separators)
{
    ck_assert(key_equal("Hit Points", "hit_points"));
    ck_assert(key_equal("max–hp", "maxHP"));
    ck_assert(key_equal("Á\u00A0B", "áb"));
    ck_assert(!key_equal("hp", "hps"));
    ck_assert(key_starts_with("right-leg", "Right L"));
    ck_assert(!key_starts_with("leg", "legs"));
}

TEST(a_separator_that_changes_a_number_counts)
{
    ck_assert(!key_equal("-1", "1"));
    ck_assert(!key_equal("1-4", "14"));
    ck_assert(key_equal("1–4", "1-4"));
}

TEST(a_key_is_among_spellings_only_whole)
{
    ck_assert(key_among("Hit Points", "hp hit-points health"));
    ck_assert(key_among("health", "hp hit-points health"));
    ck_assert(!key_among("hit", "hp hit-points"));
    ck_assert(!key_among("hphit", "hp hit"));
    ck_assert(!key_among("", "hp"));
    ck_assert(!key_among("hp", NULL));
}

TEST(a_word_is_found_whole_or_by_a_prefix_of_its_own)
{
    const char *const words[] = {"rearward", "rear", "right", NULL};
    ck_assert_int_eq(word_index(words, "REAR"), 1);
    ck_assert_int_eq(word_index(words, "ri"), 2);
    ck_assert_int_eq(word_index(words, "r"), -1);
    ck_assert_int_eq(word_index(words, ""), -1);
    ck_assert_str_eq(word_choices(test_arena(), words), "rearward, rear or right");
}

static const char *hint_for(const char *typed)
{
    static const char *const KNOWN[] = {"side", "shield", "hp", "initiative"};
    struct guess guess = {.typed = typed};
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        guess_offer(&guess, KNOWN[i]);
    return guess_hint(test_arena(), &guess);
}

TEST(only_a_near_miss_is_suggested)
{
    ck_assert_str_eq(hint_for("Sheild"), "; did you mean \"shield\"?");
    assert_contains(hint_for("init"), "initiative");
    ck_assert_str_eq(hint_for("xp"), "");
    ck_assert_str_eq(hint_for("treasure"), "");
}

TEST(keys_that_are_equal_fold_alike)
{
    ck_assert_str_eq(key_fold(test_arena(), "Hit_Points"), key_fold(test_arena(), "hit points"));
    ck_assert_str_ne(key_fold(test_arena(), "1-4"), key_fold(test_arena(), "14"));
}
