/* Dice as players write them: dice_read() and dice_text().
 *
 *     sum     = product { sign product }
 *     product = factor { ("x" | "*") factor }
 *     factor  = { sign } ( "(" sum ")" | number | [number] "d" (number | "%") { "!" | keep } )
 *     keep    = ("k" | "kh" | "kl" | "dh" | "dl") [number]
 */
#include "base/buffer.h"
#include "base/dice.h"
#include "base/number.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DEPTH_MAX 64
#define QUOTED_MAX 40 /* bytes of the text that a message repeats */

struct reader {
    struct arena *arena;
    const char *at;
    struct dice_term *terms;
    int term_count;
    int dice_count;
    int depth;
    const char *problem;
};

/* A part of the expression. Its terms are the reader's, from `first` on. */
struct part {
    int first;
    long long constant;
    long long reach; /* the most that its terms can come to, in size */
};

static bool fail(struct reader *reader, const char *problem)
{
    reader->problem = problem;
    return false;
}

static const char *quoted(struct arena *arena, const char *text)
{
    size_t length = 0;
    for (int32_t character; text[length] && length < QUOTED_MAX;)
        length += (size_t)text_decode(text + length, &character);
    return arena_printf(arena, "\"%.*s%s\"", (int)length, text, text[length] ? "..." : "");
}

static bool expected(struct reader *reader, const char *what)
{
    const char *where = *reader->at ? quoted(reader->arena, reader->at) : "the end";
    return fail(reader, arena_printf(reader->arena, "expected %s at %s; write dice like 2D6+3", what, where));
}

static bool accept(struct reader *reader, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(reader->at, word, length) != 0)
        return false;
    reader->at = text_skip_spaces(reader->at + length);
    return true;
}

static bool accept_minus(struct reader *reader)
{
    const char *after = text_skip_dash(reader->at);
    if (after)
        reader->at = text_skip_spaces(after);
    return after != NULL;
}

/* One that is too large for any use reads as a smaller one that is still too large. */
static bool accept_number(struct reader *reader, int *number)
{
    if (*reader->at < '0' || *reader->at > '9')
        return false;
    for (*number = 0; *reader->at >= '0' && *reader->at <= '9'; reader->at++)
        *number = min_int(*number * 10 + (*reader->at - '0'), DICE_TOTAL_MAX + 1);
    reader->at = text_skip_spaces(reader->at);
    return true;
}

static bool check_size(struct reader *reader, const struct part *part)
{
    return llabs(part->constant) + part->reach <= DICE_TOTAL_MAX ||
           fail(reader, "the total could pass the limit of 100,000,000");
}

static bool read_keep(struct reader *reader, struct dice_term *term)
{
    bool drops_low = accept(reader, "dl");
    bool drops_high = !drops_low && accept(reader, "dh");
    bool drops = drops_low || drops_high;
    bool keeps_low = !drops && accept(reader, "kl");
    if (!drops && !keeps_low && !accept(reader, "kh") && !accept(reader, "k"))
        return true;

    int number = 1;
    accept_number(reader, &number);
    int kept = drops ? term->count - number : number;
    if (term->count && (kept < 1 || kept > term->count))
        return fail(reader,
                    arena_printf(reader->arena, "it must keep from 1 to %d of its dice", term->count));
    if (kept < term->count)
        term->keep = keeps_low || drops_high ? -kept : kept;
    return true;
}

/* What follows the "d". */
static bool read_term(struct reader *reader, int count, struct part *part)
{
    struct dice_term term = {.count = count, .sides = 100, .scale = 1};
    if (!accept(reader, "%") && !accept_number(reader, &term.sides))
        return expected(reader, "the number of sides");
    if (term.sides < 1 || term.sides > DICE_SIDES_MAX)
        return fail(reader, "a die has from 1 to 1,000,000 sides");
    reader->dice_count += count;
    if (reader->dice_count > DICE_MAX)
        return fail(reader, "the limit is 10,000 dice in one roll");

    term.explodes = accept(reader, "!");
    if (!read_keep(reader, &term))
        return false;
    term.explodes = term.explodes || accept(reader, "!");
    if (term.explodes && term.sides == 1)
        return fail(reader, "a die with one side would explode for ever");

    if (count) {
        reader->terms = arena_grow(reader->arena, reader->terms, reader->term_count, sizeof term);
        reader->terms[reader->term_count++] = term;
        part->reach = dice_max((struct dice){.terms = &term, .term_count = 1});
    }
    return true;
}

static bool multiply(struct reader *reader, struct part *part, long long by)
{
    part->constant *= by;
    part->reach *= llabs(by);
    if (!check_size(reader, part))
        return false;
    if (by == 0)
        reader->term_count = part->first;
    for (int i = part->first; by != 1 && i < reader->term_count; i++)
        reader->terms[i].scale *= (int)by;
    return true;
}

static bool read_sum(struct reader *reader, struct part *sum);

static bool read_brackets(struct reader *reader, struct part *part)
{
    if (++reader->depth > DEPTH_MAX)
        return fail(reader, "the limit is brackets nested 64 deep");
    if (!read_sum(reader, part))
        return false;
    reader->depth--;
    return accept(reader, ")") || expected(reader, "\")\"");
}

static bool read_unsigned(struct reader *reader, struct part *part)
{
    if (accept(reader, "("))
        return read_brackets(reader, part);
    int number = 1;
    bool has_number = accept_number(reader, &number);
    if (accept(reader, "d"))
        return read_term(reader, number, part);
    part->constant = number;
    return has_number || expected(reader, "a number or dice");
}

static bool read_factor(struct reader *reader, struct part *part)
{
    *part = (struct part){.first = reader->term_count};
    int sign = 1;
    for (;;) {
        if (accept_minus(reader))
            sign = -sign;
        else if (!accept(reader, "+"))
            break;
    }
    return read_unsigned(reader, part) && multiply(reader, part, sign);
}

/* The numbers are multiplied first and the dice once, so that a long product stays quick. */
static bool read_product(struct reader *reader, struct part *product)
{
    if (!read_factor(reader, product))
        return false;
    struct part numbers = {.constant = 1};
    while (accept(reader, "x") || accept(reader, "*") || accept(reader, "×")) {
        struct part factor;
        if (!read_factor(reader, &factor))
            return false;
        if (factor.reach && product->reach)
            return fail(reader, "dice can be multiplied by a number, but not by dice");
        numbers.constant *= factor.reach ? product->constant : factor.constant;
        if (factor.reach)
            *product = factor;
        if (!check_size(reader, &numbers))
            return false;
    }
    return multiply(reader, product, numbers.constant);
}

/* The sign between two products is read as part of the second. */
static bool read_sum(struct reader *reader, struct part *sum)
{
    if (!read_product(reader, sum))
        return false;
    while (*reader->at == '+' || text_skip_dash(reader->at)) {
        struct part product;
        if (!read_product(reader, &product))
            return false;
        sum->constant += product.constant;
        sum->reach += product.reach;
        if (!check_size(reader, sum))
            return false;
    }
    return true;
}

const char *dice_read(struct arena *arena, const char *text, struct dice *dice)
{
    struct reader reader = {.arena = arena, .at = text_skip_spaces(text)};
    struct part sum;
    if (!read_sum(&reader, &sum) || (*reader.at && !expected(&reader, "+, - or x")))
        return arena_printf(arena, "cannot roll %s: %s", quoted(arena, text), reader.problem);
    *dice = (struct dice){reader.terms, reader.term_count, (int)sum.constant};
    return NULL;
}

const char *dice_text(struct arena *arena, struct dice dice)
{
    struct buffer text = {0};
    for (int i = 0; i < dice.term_count; i++) {
        const struct dice_term *term = &dice.terms[i];
        const char *sign = term->scale < 0 ? "-" : i ? "+" : "";
        buffer_printf(&text, "%s%dD%d%s", sign, term->count, term->sides, term->explodes ? "!" : "");
        if (term->keep)
            buffer_printf(&text, "k%c%d", term->keep < 0 ? 'l' : 'h', abs(term->keep));
        if (abs(term->scale) != 1)
            buffer_printf(&text, "x%d", abs(term->scale));
    }
    if (!dice.term_count)
        buffer_printf(&text, "%d", dice.constant);
    else if (dice.constant)
        buffer_printf(&text, "%+d", dice.constant);
    return buffer_finish(&text, arena);
}
