#include "base/diag.h"
#include "support/test.h"

TEST(messages_are_sorted_kept_once_and_harmless)
{
    struct diagnostics found = {0};
    diag_warn(&found, (struct place){"a.yaml", 9, 2}, "odd %s", "\033[2J");
    diag_error(&found, (struct place){"a.yaml", 3, 7}, "bad");
    diag_error(&found, (struct place){"a.yaml", 3, 7}, "bad");
    diag_error(&found, (struct place){0}, "nowhere");
    diag_sort(&found);
    ck_assert_int_eq(found.count, 3);
    ck_assert_int_eq(found.errors, 2);
    ck_assert_str_eq(diag_text(test_arena(), &found.items[0]), "nowhere");
    ck_assert_str_eq(diag_text(test_arena(), &found.items[1]), "a.yaml:3:7: bad");
    ck_assert_str_eq(diag_text(test_arena(), &found.items[2]), "a.yaml:9:2: warning: odd ^[[2J");
    diag_free(&found);
}

TEST(a_flood_of_warnings_cannot_hide_the_first_error)
{
    struct diagnostics found = {0};
    for (int line = 1; line <= DIAGNOSTICS_MAX + 5; line++)
        diag_warn(&found, (struct place){.line = line}, "odd");
    ck_assert_ptr_null(diag_first_error(&found));
    diag_error(&found, (struct place){0}, "first");
    diag_error(&found, (struct place){0}, "second");
    ck_assert_str_eq(diag_first_error(&found)->message, "first");
    ck_assert_int_eq(found.errors, 2);
    ck_assert_int_eq(found.omitted, 6);
    diag_free(&found);
}

TEST(moving_diagnostics_tells_whether_any_was_an_error)
{
    struct diagnostics all = {0};
    struct diagnostics part = {0};
    diag_warn(&part, (struct place){0}, "odd");
    ck_assert(diag_move(&all, &part));
    diag_error(&part, (struct place){0}, "wrong");
    ck_assert(!diag_move(&all, &part));
    ck_assert_int_eq(all.count, 2);
    ck_assert_int_eq(all.errors, 1);
    ck_assert_int_eq(part.count, 0);
    diag_free(&all);
}
