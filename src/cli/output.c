#include "cli/output.h"

#include "base/number.h"
#include "base/text.h"
#include "store/json.h"

#include <errno.h>
#include <langinfo.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define USUAL_WIDTH 80
#define HANGING_INDENT 2

/* 0 if it is no terminal, or one that does not know its size. */
static int columns_of(FILE *stream)
{
    struct winsize size = {0};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

static const char *fit_for(FILE *stream, struct arena *arena, const char *text)
{
    text = text_harmless(arena, text);
    bool ascii = strcmp(nl_langinfo(CODESET), "UTF-8") != 0 && isatty(fileno(stream));
    return ascii ? text_ascii(arena, text) : text;
}

/* A word that is longer than a line is left whole, so that a path can be copied. */
static void put_wrapped(FILE *stream, const char *text)
{
    int columns = columns_of(stream);
    if (!columns || text_width(text) <= columns) {
        fprintf(stream, "%s\n", text);
        return;
    }
    int hang = min_int((int)strspn(text, " ") + HANGING_INDENT, columns / 2);
    for (int indent = 0; *text; indent = hang) {
        const char *line = text;
        size_t length = text_wrap(line, columns - indent, &text);
        length += strcspn(line + length, " ");
        text = line + length + strspn(line + length, " ");
        fprintf(stream, "%*s%.*s\n", indent, "", (int)length, line);
    }
}

void print_line(const char *format, ...)
{
    struct arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *text = fit_for(stdout, &arena, arena_vprintf(&arena, format, arguments));
    va_end(arguments);
    put_wrapped(stdout, text);
    arena_free(&arena);
}

void print_prompt(const char *format, ...)
{
    struct arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    fputs(fit_for(stdout, &arena, arena_vprintf(&arena, format, arguments)), stdout);
    va_end(arguments);
    fflush(stdout);
    arena_free(&arena);
}

void print_page(const struct page *page)
{
    for (int i = 0; i < page->count; i++)
        print_line("%s", page_text(page, i));
}

void print_events(struct events events, int first)
{
    for (int i = first; i < events.count; i++)
        print_line("%s", events.items[i].text);
}

void print_document(struct buffer *document)
{
    fwrite(buffer_text(document), 1, document->length, stdout);
    buffer_free(document);
}

void print_json(const struct node *root)
{
    struct buffer document = {0};
    json_write(&document, root);
    print_document(&document);
}

int output_width(void)
{
    int columns = columns_of(stdout);
    return columns ? columns : USUAL_WIDTH;
}

PRINTF_LIKE(2, 0) static void put_message(const char *prefix, const char *format, va_list arguments)
{
    struct arena arena = {0};
    fflush(stdout); /* so that the two streams stay in order when they share a file */
    const char *text = arena_printf(&arena, "%s%s", prefix, arena_vprintf(&arena, format, arguments));
    put_wrapped(stderr, fit_for(stderr, &arena, text));
    arena_free(&arena);
}

void remark(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_message("", format, arguments);
    va_end(arguments);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_message("shieldwall: ", format, arguments);
    va_end(arguments);
}

bool report(struct diagnostics *diagnostics)
{
    diag_sort(diagnostics);
    for (int i = 0; i < diagnostics->count; i++) {
        const struct diagnostic *each = &diagnostics->items[i];
        remark("%s%s", each->place.file ? "" : "shieldwall: ", diag_text(&diagnostics->arena, each));
    }
    if (diagnostics->omitted)
        complain("%d more problem%s not shown", diagnostics->omitted, plural(diagnostics->omitted));
    bool clean = diagnostics->errors == 0;
    diag_free(diagnostics);
    return clean;
}

bool output_finish(void)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    complain("cannot write to standard output%s%s", errno ? ": " : "", errno ? strerror(errno) : "");
    return false;
}
