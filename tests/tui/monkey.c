/* Seeded random keys, clicks, pastes and resizes, sent to the real screen. */
#include "support/play.h"
#include "support/screen.h"

#include <sys/stat.h>

#define EXAMPLES 6
#define RUNS_EACH 4
#define STEPS 300

/* None of these quits or starts a path, with a slash, a dot or a tilde. */
static const char *const KEYS[] = {
    "<Enter>",  "<Enter>", "<Enter>",  "<Enter>",    "<Enter>", "<Enter>",   "<Enter>",
    "<Enter>",  "<Esc>",   "<Esc>",    "<Esc>",      "<Tab>",   "<BackTab>", "<Backspace>",
    "<Delete>", "<Up>",    "<Down>",   "<Down>",     "<Down>",  "<Left>",    "<Right>",
    "<Home>",   "<End>",   "<PageUp>", "<PageDown>", "<C-r>",   "<C-u>",     "<C-w>",
    "<C-d>",    "<C-l>",   "Þ",        "盾",         "\u0301",
};
static const char CHARACTERS[] = "   aaaeeewwwmmuAAEEbcdfghijklnoprstvxyzLNORS0123456789:?%+*-=\"";

static int below(struct rng *rng, int limit)
{
    return rng_die(rng, limit) - 1;
}

/* One step can take a file picker up one folder at most, so from this deep it never leaves the test's own. */
static const char *dig_burrow(void)
{
    const char *folder = test_path("");
    for (int i = 0; i < STEPS; i++) {
        folder = arena_printf(test_arena(), "%sd/", folder);
        ck_assert_int_eq(mkdir(folder, 0700), 0);
    }
    return folder;
}

/* A run with the mouse keeps the screen tall and clicks above its key bar, where a path can be started. */
static void take_step(struct rng *rng, bool with_mouse)
{
    int luck = below(rng, 100);
    if (luck < 4)
        pty_resize(the_pty(), 1 + below(rng, 170), (with_mouse ? 24 : 1) + below(rng, 40));
    else if (luck < 5)
        pty_paste(the_pty(), "Name,HP\nHrafn %n\033[2J,9\n");
    else if (luck < 8)
        pty_mouse(the_pty(), below(rng, 2) ? PTY_WHEEL_UP : PTY_WHEEL_DOWN, below(rng, 80), below(rng, 23));
    else if (luck < 20 && with_mouse)
        pty_mouse(the_pty(), PTY_CLICK, below(rng, 80), below(rng, 23));
    else if (luck < 55)
        press(KEYS[below(rng, COUNT_OF(KEYS))]);
    else
        pty_send(the_pty(), &CHARACTERS[below(rng, (int)strlen(CHARACTERS))], 1);
}

TEST_EACH(random_input_breaks_neither_the_screen_nor_the_save, EXAMPLES *RUNS_EACH)
{
    struct listings examples = library_examples(test_library(), test_arena());
    int run = _i / EXAMPLES;
    const char *const ascii[] = {"LC_ALL=C", NULL};
    launch_from(dig_burrow());
    launch_with(run == RUNS_EACH - 1 ? ascii : NULL, 80, 24,
                arena_printf(test_arena(), "%s --save %s", examples.items[_i % examples.count].path,
                             test_path("monkey.save.yaml")));
    press("<Esc><Esc>:note so that there is a save<Enter>");
    struct rng rng = rng_stream(1, (uint64_t)_i);
    for (int i = 0; i < STEPS; i++) {
        take_step(&rng, run % 2 == 0);
        pty_read(the_pty(), 0);
    }
    quit();
    ck_assert_str_eq(problems_of(read_file("monkey.save.yaml")), "");
}
