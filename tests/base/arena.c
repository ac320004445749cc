#include "base/arena.h"
#include "support/test.h"

#include <stdalign.h>
#include <stdint.h>

TEST(memory_is_zeroed_and_aligned_even_after_a_rewind)
{
    struct arena *arena = test_arena();
    for (int pass = 0; pass < 2; pass++) {
        struct arena_mark mark = arena_mark(arena);
        for (size_t size = 1; size < 5000000; size *= 3) {
            arena_strdup(arena, "odd");
            char *bytes = arena_alloc(arena, size);
            ck_assert_uint_eq((uintptr_t)bytes % alignof(max_align_t), 0);
            ck_assert_int_eq(bytes[0] | bytes[size - 1], 0);
            memset(bytes, 'x', size);
        }
        arena_rewind(arena, mark);
    }
}

TEST(a_rewind_keeps_what_came_before_and_reuses_the_rest)
{
    struct arena *arena = test_arena();
    const char *kept = arena_strdup(arena, "kept");
    struct arena_mark mark = arena_mark(arena);
    const void *first = arena_alloc(arena, 100000);
    arena_rewind(arena, mark);
    ck_assert_ptr_eq(arena_alloc(arena, 100000), first);
    ck_assert_str_eq(kept, "kept");
}

TEST(a_cleared_or_freed_arena_is_ready)
{
    struct arena arena = {0};
    ck_assert_ptr_nonnull(arena_copy(&arena, NULL, 0));
    arena_clear(&arena);
    ck_assert_str_eq(arena_strndup(&arena, "shieldwall", 6), "shield");
    arena_free(&arena);
    ck_assert_str_eq(arena_strndup(&arena, "sax", 6), "sax");
    arena_free(&arena);
}

TEST(an_arena_that_is_cleared_again_and_again_settles_on_one_block)
{
    struct arena arena = {0};
    char *first = NULL;
    char *last = NULL;
    for (int round = 0; round < 10; round++) {
        arena_clear(&arena);
        first = arena_alloc(&arena, 1024);
        for (int i = 0; i < 20; i++)
            last = arena_alloc(&arena, 1024);
    }
    ck_assert_ptr_eq(last, first + (size_t)20 * 1024);
    arena_free(&arena);
}

TEST(formatted_text_may_be_of_any_length)
{
    for (int width = 250; width < 260; width++)
        ck_assert_int_eq(strlen(arena_printf(test_arena(), "%*d", width, 7)), width);
}

TEST(a_grown_array_keeps_its_items)
{
    int *items = NULL;
    for (int i = 0; i < 100; i++) {
        items = arena_grow(test_arena(), items, i, sizeof *items);
        items[i] = i;
    }
    for (int i = 0; i < 100; i++)
        ck_assert_int_eq(items[i], i);
}
