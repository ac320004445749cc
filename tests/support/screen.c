#include "support/screen.h"

#include "base/buffer.h"

#include <stdio.h>
#include <unistd.h>

#define ARGUMENTS_MAX 16
#define DIALOGS_DEEP 12
#define START_PATIENCE 30000 /* milliseconds */

static struct pty *current;
static const char *working_folder;

static void free_pty(void *pty)
{
    pty_free(pty);
}

static bool has_words(void)
{
    const char *text = pty_text(current);
    return text[strspn(text, " \n")] != '\0';
}

void launch_with(const char *const *settings, int columns, int rows, const char *arguments)
{
    const char *argv[ARGUMENTS_MAX + 1] = {PROGRAM};
    int count = 1;
    char *words =
        arena_printf(test_arena(), "%s%s", arguments, strstr(arguments, "--seed") ? "" : " --seed 1");
    for (char *word = strtok(words, " "); word && count < ARGUMENTS_MAX; word = strtok(NULL, " "))
        argv[count++] = word;
    ck_assert_int_eq(chdir(working_folder ? working_folder : test_path("")), 0);
    current = pty_start(argv, settings, columns, rows);
    test_defer(free_pty, current);
    /* Until the program has set the terminal's modes, keys would be echoed and arrows sent in the wrong form.
     * Its first words come after that, unless there is no room for a word. */
    while (!(columns > 1 ? has_words() : pty_is_full_screen(current)) && pty_read(current, START_PATIENCE))
        ;
}

void launch(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *line = arena_vprintf(test_arena(), format, arguments);
    va_end(arguments);
    launch_with(NULL, 80, 24, line);
}

void launch_from(const char *folder)
{
    working_folder = folder;
}

struct pty *the_pty(void)
{
    return current;
}

int press(const char *keys)
{
    return pty_type(current, keys);
}

void click_on(const char *text)
{
    int column, row;
    see(text);
    pty_find(current, text, &column, &row);
    pty_mouse(current, PTY_CLICK, column, row);
}

void screen_await(const char *text, bool wanted, const char *file, int line)
{
    bool met = wanted ? pty_await(current, text) : pty_await_absence(current, text);
    ck_assert_msg(met, "%s:%d: \"%s\" is %s the screen:\n%s", file, line, text,
                  wanted ? "not on" : "still on", pty_text(current));
}

void quit(void)
{
    for (int i = 0; i < DIALOGS_DEEP; i++)
        press("<Esc>");
    press("q");
    int status = pty_await_exit(current);
    ck_assert_msg(status == 0, "it ended with %d:\n%s", status, pty_text(current));
}

const char *write_file(const char *name, const char *text)
{
    FILE *file = fopen(test_path(name), "w");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
    return test_path(name);
}

const char *read_file(const char *name)
{
    FILE *file = fopen(test_path(name), "r");
    if (!file)
        return NULL;
    struct buffer text = {0};
    for (int byte = getc(file); byte != EOF; byte = getc(file))
        buffer_add_char(&text, (char)byte);
    fclose(file);
    return buffer_finish(&text, test_arena());
}
