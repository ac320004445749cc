#include "base/number.h"

#include "base/match.h"
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define ONE 10000LL             /* decimals are read in ten-thousandths */
#define WHOLE_MAX 30000000000LL /* larger than any int, and small enough to scale */
#define PLACES_MAX 20           /* that an exponent need move the point */

struct decimal {
    long long size; /* in units of 1/ONE */
    bool negative;
    bool has_fraction; /* one that is not all zeros */
};

/* In tenths of a millimetre. */
enum { MILLIMETRE = 10, CENTIMETRE = 100, INCH = 254, FOOT = 3048, YARD = 9144, METRE = 10000 };

/* A name comes before any that starts it. */
static const struct {
    const char *name;
    int size;
} UNITS[] = {
    {"centimetres", CENTIMETRE},
    {"centimeters", CENTIMETRE},
    {"cm", CENTIMETRE},
    {"mm", MILLIMETRE},
    {"metres", METRE},
    {"meters", METRE},
    {"metre", METRE},
    {"meter", METRE},
    {"m", METRE},
    {"inches", INCH},
    {"inch", INCH},
    {"in", INCH},
    {"\"", INCH},
    {"''", INCH},
    {"”", INCH},
    {"″", INCH},
    {"feet", FOOT},
    {"foot", FOOT},
    {"ft", FOOT},
    {"'", FOOT},
    {"’", FOOT},
    {"′", FOOT},
    {"yards", YARD},
    {"yard", YARD},
    {"yds", YARD},
    {"yd", YARD},
};

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* A comma is a decimal point too, but not before three digits: "1,000" is not 1. */
static bool is_decimal_point(const char *text)
{
    return *text == '.' || (*text == ',' && is_digit(text[1]) && strspn(text + 1, "0123456789") != 3);
}

/* As a spreadsheet may write 14: "1.4E+01". Returns where the text goes on. */
static const char *read_exponent(const char *text, struct decimal *number)
{
    if ((*text != 'E' && *text != 'e') || (text[1] != '+' && text[1] != '-') || !is_digit(text[2]))
        return text;
    bool shrinks = text[1] == '-';
    int places = 0;
    for (text += 2; is_digit(*text); text++)
        places = min_int(places * 10 + (*text - '0'), PLACES_MAX);
    bool is_zero = !number->has_fraction && number->size == 0;
    for (; places > 0; places--)
        number->size =
            shrinks ? number->size / 10 : number->size * (number->size < WHOLE_MAX / 10 * ONE ? 10 : 1);
    number->has_fraction = number->size % ONE != 0 || (number->size == 0 && !is_zero);
    return text;
}

/* Returns where the text goes on, past any spaces, or NULL if it does not start with a number. */
static const char *read_decimal(const char *text, struct decimal *number)
{
    text = text_skip_spaces(text);
    const char *after_minus = text_skip_dash(text);
    *number = (struct decimal){.negative = after_minus != NULL};
    text = text_skip_spaces(after_minus ? after_minus : text + (*text == '+'));

    bool has_digits = is_digit(*text);
    for (; is_digit(*text); text++)
        if (number->size < WHOLE_MAX / 10)
            number->size = number->size * 10 + (*text - '0');
    number->size *= ONE;
    if (is_decimal_point(text)) {
        long long worth = ONE / 10;
        for (text++; is_digit(*text); text++, worth /= 10) {
            number->size += worth * (*text - '0');
            number->has_fraction |= *text != '0';
            has_digits = true;
        }
    }
    return has_digits ? text_skip_spaces(read_exponent(text, number)) : NULL;
}

/* To the nearest whole number. */
static int divided(long long size, long long divisor, bool negative)
{
    int rounded = clamp((size + divisor / 2) / divisor, 0, INT_MAX);
    return negative ? -rounded : rounded;
}

bool number_read(const char *text, int *value)
{
    struct decimal number;
    text = read_decimal(text, &number);
    if (!text || number.has_fraction || *text_skip_spaces(text + (*text == '%')))
        return false;
    *value = divided(number.size, ONE, number.negative);
    return true;
}

bool number_read_hundredths(const char *text, int *hundredths)
{
    struct decimal number;
    text = read_decimal(text, &number);
    if (!text || *text)
        return false;
    *hundredths = divided(number.size, ONE / 100, number.negative);
    return true;
}

/* Moves past a unit of length and returns its size, or returns `otherwise` if there is none. */
static int read_unit(const char **text, int otherwise)
{
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        size_t length = strlen(UNITS[i].name);
        if (strncasecmp(*text, UNITS[i].name, length) == 0) {
            *text = text_skip_spaces(*text + length + ((*text)[length] == '.'));
            return UNITS[i].size;
        }
    }
    return otherwise;
}

bool number_read_length(const char *text, int *centimetres)
{
    struct decimal number;
    text = read_decimal(text, &number);
    if (!text)
        return false;
    int unit = read_unit(&text, METRE);
    long long size = number.size * unit / ONE;
    if (unit == FOOT && is_digit(*text)) {
        struct decimal inches;
        text = read_decimal(text, &inches);
        if (!text || read_unit(&text, INCH) != INCH)
            return false;
        size += inches.size * INCH / ONE;
    }
    if (*text)
        return false;
    *centimetres = divided(size, CENTIMETRE, number.negative);
    return true;
}

bool number_read_flag(const char *text, bool *flag)
{
    bool yes = key_among(text, "yes true on y x 1");
    if (!yes && !key_among(text, "no false off n 0"))
        return false;
    *flag = yes;
    return true;
}

const char *number_hundredths_text(struct arena *arena, int hundredths)
{
    const char *sign = hundredths < 0 ? "-" : "";
    long long size = llabs(hundredths);
    if (size % 100 == 0)
        return arena_printf(arena, "%s%lld", sign, size / 100);
    if (size % 10 == 0)
        return arena_printf(arena, "%s%lld.%lld", sign, size / 100, size / 10 % 10);
    return arena_printf(arena, "%s%lld.%02lld", sign, size / 100, size % 100);
}
