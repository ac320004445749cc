#include "base/number.h"
#include "support/test.h"

#include <limits.h>

#define REFUSED INT_MIN

struct row {
    const char *text;
    int value;
};

static void check_row(bool (*read)(const char *, int *), struct row row)
{
    int value = REFUSED;
    ck_assert_int_eq(read(row.text, &value), row.value != REFUSED);
    ck_assert_int_eq(value, row.value);
}

static const struct row WHOLE[] = {
    {"12", 12},
    {"+9", 9},
    {"010", 10},
    {"12.0", 12},
    {"12,0", 12},
    {"1.4E+01", 14},
    {"1e+99", INT_MAX},
    {"5E-01", REFUSED},
    {"70\u00A0%", 70},
    {" −3 ", -3},
    {"–3", -3},
    {"2147483647", INT_MAX},
    {"99999999999999999999999", INT_MAX},
    {"-3000000000", -INT_MAX},
    {"", REFUSED},
    {"-", REFUSED},
    {".", REFUSED},
    {"12.5", REFUSED},
    {"1,000", REFUSED},
    {"1 2", REFUSED},
    {"2d6", REFUSED},
};

TEST_EACH(whole_numbers_are_read_as_people_type_them, COUNT_OF(WHOLE))
{
    check_row(number_read, WHOLE[_i]);
}

static const struct row HUNDREDTHS[] = {
    {"2.5", 250}, {"2,5", 250}, {".25", 25}, {"-0.126", -13}, {"3 m", REFUSED}};

TEST_EACH(decimals_take_a_point_or_a_comma, COUNT_OF(HUNDREDTHS))
{
    check_row(number_read_hundredths, HUNDREDTHS[_i]);
}

static const struct row LENGTHS[] = {
    {"0.9", 90},         {"2,5 m", 250},      {"90 CM", 90}, {"6 ft.", 183},    {"6'", 183},
    {"5'6\"", 168},      {"5 ft 6", 168},     {"30 in", 76}, {"2 metres", 200}, {"99999999999999 m", INT_MAX},
    {"2 ells", REFUSED}, {"5' 6 m", REFUSED},
};

TEST_EACH(lengths_come_to_centimetres, COUNT_OF(LENGTHS))
{
    check_row(number_read_length, LENGTHS[_i]);
}

TEST(flags_have_several_spellings)
{
    bool flag = false;
    ck_assert(number_read_flag("YES", &flag) && flag);
    ck_assert(number_read_flag("off", &flag) && !flag);
    ck_assert(!number_read_flag("maybe", &flag));
}

TEST(hundredths_are_written_without_trailing_zeros)
{
    ck_assert_str_eq(number_hundredths_text(test_arena(), 300), "3");
    ck_assert_str_eq(number_hundredths_text(test_arena(), 250), "2.5");
    ck_assert_str_eq(number_hundredths_text(test_arena(), -5), "-0.05");
}
