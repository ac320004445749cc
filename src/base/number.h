/* Numbers as people type them. Each reader takes the whole text or returns false, and none overflows. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* The largest size of any number in a fight. A product of two needs a long long; a sum of hundreds fits. */
#define NUMBER_MAX 1000000

/* "12", "+9", "010", "12.0", "1.2E+01", "70 %", and a minus written with any dash.
 * A number too large for an int reads as INT_MAX or -INT_MAX, so that the caller's range refuses it. */
bool number_read(const char *text, int *value);

/* "2.5" or "2,5", in hundredths. */
bool number_read_hundredths(const char *text, int *hundredths);

/* "0.9", "2,5 m", "90 cm", "6 ft", "6'", "5'6\"" or "30 in", in centimetres. A bare number is in metres. */
bool number_read_length(const char *text, int *centimetres);

/* yes, true, on, y, x or 1; no, false, off, n or 0; in any letter case. */
bool number_read_flag(const char *text, bool *flag);

/* "2.5" for 250, and "3" for 300. */
const char *number_hundredths_text(struct arena *arena, int hundredths);

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(long long value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}

/* The ending of a plural noun: "%d round%s". */
static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}
