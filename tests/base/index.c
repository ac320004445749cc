#include "base/index.h"
#include "support/test.h"

TEST(every_key_keeps_its_latest_value)
{
    struct index index = {.arena = test_arena()};
    ck_assert_int_eq(index_get(&index, "Raider 1"), 0);
    for (int i = 1; i <= 1000; i++)
        index_put(&index, arena_printf(test_arena(), "Raider %d", i), i);
    index_put(&index, "Raider 7", 70);
    ck_assert_int_eq(index.count, 1000);
    for (int i = 1; i <= 1000; i++)
        ck_assert_int_eq(index_get(&index, arena_printf(test_arena(), "Raider %d", i)), i == 7 ? 70 : i);
    ck_assert_int_eq(index_get(&index, "Raider"), 0);
}
