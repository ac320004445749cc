#include "base/buffer.h"
#include "support/test.h"

TEST(an_empty_buffer_is_empty_text)
{
    struct buffer buffer = {0};
    buffer_truncate(&buffer, 0);
    ck_assert_str_eq(buffer_text(&buffer), "");
    ck_assert_str_eq(buffer_finish(&buffer, test_arena()), "");
}

TEST(it_grows_and_is_cut_back)
{
    struct buffer buffer = {0};
    buffer_add(&buffer, "wall");
    buffer_printf(&buffer, "%1000s", "!");
    ck_assert_uint_eq(strlen(buffer_text(&buffer)), 1004);
    buffer_truncate(&buffer, 4);
    buffer_add_char(&buffer, 's');
    ck_assert_str_eq(buffer_finish(&buffer, test_arena()), "walls");
}
