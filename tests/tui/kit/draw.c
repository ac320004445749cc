#include "tui/kit/draw.h"

#include "support/test.h"

static const struct pane SCREEN = {.width = 80, .height = 24, .clip = {0, 0, 80, 24}};

TEST(a_part_shows_only_where_it_overlaps_its_pane)
{
    struct pane scrolled = pane_part(pane_part(SCREEN, 10, 5, 20, 10), -5, 8, 100, 100);
    ck_assert(pane_contains(scrolled, 10, 13) && pane_contains(scrolled, 29, 14));
    ck_assert(!pane_contains(scrolled, 9, 13) && !pane_contains(scrolled, 10, 12));
    ck_assert(!pane_contains(scrolled, 30, 14) && !pane_contains(scrolled, 29, 15));
}

TEST(a_strip_is_never_more_than_there_is)
{
    struct pane rest = SCREEN;
    ck_assert_int_eq(pane_take_rows(&rest, -4).y, 20);
    ck_assert_int_eq(pane_take_columns(&rest, 30).height, 20);
    ck_assert_int_eq(pane_take_columns(&rest, -60).width, 50);
    ck_assert_int_eq(rest.width, 0);
}

TEST(scrolling_moves_as_little_as_keeps_the_focus_in_view)
{
    ck_assert_int_eq(scroll_to(5, 9, 5, 20), 5);
    ck_assert_int_eq(scroll_to(5, 10, 5, 20), 6);
    ck_assert_int_eq(scroll_to(5, 2, 5, 20), 2);
    ck_assert_int_eq(scroll_to(18, 19, 5, 20), 15);
    ck_assert_int_eq(scroll_to(2, 2, 5, 3), 0);
}
