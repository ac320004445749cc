#include "cli/plain/opening.h"

#include "base/match.h"
#include "base/number.h"
#include "cli/output.h"
#include "cli/subcommands.h"

#include <limits.h>
#include <unistd.h>

#define RECENT_SHOWN 4 /* so that the whole menu fits in 24 lines */

/* A save that cannot be written does not stop play, but one that is in use does: it would fork the fight. */
static bool attach(struct table *table, struct session *session, const char *save)
{
    struct diagnostics diagnostics = {0};
    bool busy = session_attach(session, save, &diagnostics) == ATTACH_BUSY;
    report(&diagnostics);
    if (busy)
        session_close(session);
    else
        table->session = session;
    return !busy;
}

/* NULL for `quit` and Ctrl-C as well as for the end of the input. */
static const char *read_reply(struct table *table, const char *prompt)
{
    const char *reply = table_read_line(table, prompt);
    table->leaving = !reply || key_among(reply, "quit exit q");
    return table->leaving ? NULL : reply;
}

static bool wants_to_resume(struct table *table, const char *path, const struct prospect *prospect)
{
    print_line("A fight is saved in %s: %s.", prospect->save, prospect->progress);
    if (prospect->edited)
        print_line("%s has been edited since that fight began, and resuming leaves the edits out.", path);
    print_line("Resume it? If not, it is kept under another name and you start afresh.");
    for (;;) {
        const char *reply = read_reply(table, "yes or no [yes]: ");
        if (!reply || !*reply || key_among(reply, "yes y resume r"))
            return true;
        if (key_among(reply, "no n afresh fresh new start"))
            return false;
        if (!isatty(STDIN_FILENO)) { /* a pipe that did not expect the question loses nothing by resuming */
            table_unread(table, reply);
            return true;
        }
    }
}

static bool open_file(struct table *table, const char *path)
{
    const struct invocation *call = table->call;
    struct prospect prospect =
        session_prospect(path, call->given[OPTION_SAVE], call->session.library, &table->arena);
    if (prospect.has_save && wants_to_resume(table, path, &prospect))
        path = prospect.save;
    struct session *session = table->leaving ? NULL : cli_open(call, path);
    return session && attach(table, session, prospect.save);
}

/* A numbered line of the first menu: a file to open, or a game to begin. */
struct entry {
    const char *path;
    const struct game *game;
};

struct entries {
    struct entry *items;
    int count;
};

static int add_entry(struct arena *arena, struct entries *menu, struct entry entry)
{
    menu->items = arena_grow(arena, menu->items, menu->count, sizeof *menu->items);
    menu->items[menu->count] = entry;
    return ++menu->count;
}

static void offer_saves(struct library *library, struct arena *arena, struct entries *menu, int most)
{
    struct listings recent = session_recent(library, arena);
    if (recent.count)
        print_line("Resume%s:", recent.count > most ? " (`more` lists them all)" : "");
    for (int i = 0; i < min_int(recent.count, most); i++) {
        const struct listing *save = &recent.items[i];
        print_line("  %d. %s: %s", add_entry(arena, menu, (struct entry){.path = save->path}), save->title,
                   session_standing(save->path, save->detail, library, arena));
    }
}

static struct entries offer_fights(struct library *library, struct arena *arena)
{
    struct entries menu = {0};
    offer_saves(library, arena, &menu, RECENT_SHOWN);
    struct listings examples = library_examples(library, arena);
    if (examples.count)
        print_line("Examples:");
    for (int i = 0; i < examples.count; i++) {
        const struct listing *example = &examples.items[i];
        print_line("  %d. %s (%s)", add_entry(arena, &menu, (struct entry){.path = example->path}),
                   example->title, example->game);
    }
    print_line("A new fight:");
    for (const struct game *const *game = library->games; *game; game++)
        print_line("  %d. %s", add_entry(arena, &menu, (struct entry){.game = *game}), (*game)->title);
    return menu;
}

static bool begin_fight(struct table *table, const struct game *game)
{
    const char *title = read_reply(table, "Its title [A new fight]: ");
    return title && attach(table, session_new(game, *title ? title : "A new fight", &table->call->session),
                           table->call->given[OPTION_SAVE]);
}

static bool open_reply(struct table *table, struct entries menu, const char *reply)
{
    int number = 0;
    if (!number_read(reply, &number))
        return open_file(table, reply);
    if (number < 1 || number > menu.count) {
        remark("The numbers go from 1 to %d.", menu.count);
        return false;
    }
    struct entry entry = menu.items[number - 1];
    return entry.game ? begin_fight(table, entry.game) : open_file(table, entry.path);
}

bool plain_open(struct table *table)
{
    if (table->call->operands[0])
        return open_file(table, table->call->operands[0]);

    struct entries menu = offer_fights(table->call->session.library, &table->arena);
    while (!table->leaving) {
        const char *reply = read_reply(table, "A number, a file to open, or quit: ");
        if (reply && key_equal(reply, "more"))
            offer_saves(table->call->session.library, &table->arena, &menu, INT_MAX);
        else if (reply && *reply && open_reply(table, menu, reply))
            return true;
    }
    return false;
}
