#include "base/node.h"
#include "support/test.h"

#include <limits.h>
#include <math.h>

static struct node *warrior(struct arena *arena)
{
    struct node *map = node_new(arena, NODE_MAP);
    node_put(map, "hit-points", node_int(arena, 12));
    struct node *weapons = node_put(map, "weapons", node_new(arena, NODE_LIST));
    node_append(weapons, node_text(arena, "sword"));
    node_append(weapons, node_text(arena, "sax"));
    return map;
}

TEST(a_key_is_found_however_it_is_spelt)
{
    ck_assert_str_eq(node_get_text(warrior(test_arena()), "Hit Points"), "12");
    ck_assert_ptr_null(node_get(node_get(warrior(test_arena()), "weapons"), "sword"));
    ck_assert_ptr_null(node_get(NULL, "hp"));
}

TEST(a_copy_outlives_its_original)
{
    struct arena brief = {0};
    struct node *copy = node_copy(test_arena(), warrior(&brief));
    arena_free(&brief);
    ck_assert(node_equal(copy, warrior(test_arena())));
    node_put(copy, "player", node_flag(test_arena(), true));
    ck_assert(!node_equal(copy, warrior(test_arena())));
    ck_assert(!node_equal(warrior(test_arena()), copy));
    ck_assert_str_eq(node_summary(test_arena(), copy), "hit-points: 12, weapons: (sword, sax), player: true");
}

TEST(scalars_are_equal_by_their_text)
{
    ck_assert(node_equal(node_int(test_arena(), 7), node_text(test_arena(), "7")));
    ck_assert(node_equal(NULL, node_text(test_arena(), NULL)));
    ck_assert(!node_equal(NULL, node_text(test_arena(), "")));
    ck_assert(node_is_blank(node_text(test_arena(), "")));
    ck_assert(!node_is_blank(node_new(test_arena(), NODE_LIST)));
}

TEST(numbers_are_written_as_json_takes_them)
{
    ck_assert_str_eq(node_int(test_arena(), LLONG_MIN)->text, "-9223372036854775808");
    ck_assert_str_eq(node_int(test_arena(), 0)->text, "0");
    ck_assert_str_eq(node_real(test_arena(), 0.1 + 0.2)->text, "0.3");
    ck_assert_int_eq(node_real(test_arena(), NAN)->kind, NODE_NULL);
}
