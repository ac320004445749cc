#include "cli/plain/plain.h"

#include "base/number.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/plain/asides.h"
#include "cli/plain/help.h"
#include "cli/plain/opening.h"
#include "cli/plain/questions.h"
#include "fight/combatant.h"
#include "fight/turn.h"

#include <stdlib.h>
#include <string.h>

#define RECALLED_LINES 5 /* of the log, on resuming */

static void greet(struct table *table)
{
    const struct fight *fight = session_fight(table->session);
    if (fight->scene->title)
        print_line("%s", fight->scene->title);
    print_line("%s. `show` describes the fight, `help` lists the commands, and `quit` leaves.",
               fight->game->title);
    struct events log = session_log(table->session);
    if (log.count)
        print_line("The last that happened:");
    print_events(log, max_int(0, log.count - RECALLED_LINES));
}

/* "Round 3, Raider 3> " */
static const char *prompt_text(struct table *table)
{
    const struct fight *fight = session_fight(table->session);
    const struct combatant *holder = turn_holder(fight);
    return arena_printf(&table->arena, "Round %d%s%s%s> ", fight->scene->round, holder ? ", " : "",
                        holder ? holder->name : "", table_at_risk(table) ? ", NOT SAVED" : "");
}

static struct attempt *new_attempt(struct table *table, const char *line)
{
    return attempt_new(session_fight(table->session), line, table_asking(table), session_rng(table->session));
}

/* `attack Ari`, on the turn of Ari's friend, is more likely a line about Ari that was cut short. */
static bool aims_at_a_friend(const struct attempt *attempt, const struct combatant *actor)
{
    const struct param *second = &attempt->command->params[1];
    const struct combatant *target = second->name ? attempt->args[1].combatant : NULL;
    return target && second->flags & PARAM_FOE && !are_enemies(actor, target);
}

/* A line that makes no sense as it stands may have left out whoever has the turn. */
static struct attempt *read_command(struct table *table, const char *line)
{
    struct attempt *typed = new_attempt(table, line);
    const struct command *command = table_command(table, line);
    const struct combatant *holder = turn_holder(session_fight(table->session));
    if (typed->parsed || !holder || !command || !command->params || !(command->params->flags & PARAM_ACTOR))
        return typed;
    int verb = (int)strcspn(line, " \t");
    const char *whole = arena_printf(&table->arena, "%.*s %s%s", verb, line,
                                     command_quote(&table->arena, holder->name), line + verb);
    struct attempt *filled = new_attempt(table, whole);
    if (filled->parsed && !aims_at_a_friend(filled, holder)) {
        print_line("Taken as: %s", whole);
        attempt_free(typed);
        return filled;
    }
    if (!line[verb])
        typed->message = arena_printf(&typed->arena, "%s. Leave out the %s, and it is %s, who has the turn.",
                                      typed->message, command->params->name, holder->name);
    attempt_free(filled);
    return typed;
}

/* Returns whether the fight has moved on, as it has not after an undo. */
static bool play_line(struct table *table, const char *line, bool unbidden)
{
    struct attempt *attempt = read_command(table, line);
    if (attempt->command && attempt->command->borrows & BORROWS_TACTICS &&
        attempt->asking == ASK_PLAYERS_DICE)
        attempt->asking = ASK_PLAYERS_ONLY; /* the GM has left their own choices to the tactics */
    bool onward = attempt->command && !attempt->command->travel;
    return plain_attempt(table, attempt, unbidden) && onward;
}

static void play_what_is_due(struct table *table)
{
    const struct fight *fight = session_fight(table->session);
    const char *due = fight->game->due ? fight->game->due(fight) : NULL;
    if (due)
        play_line(table, due, true);
}

static void report_news(struct table *table)
{
    struct diagnostics diagnostics = {0};
    library_problems(table->call->session.library, &diagnostics);
    report(&diagnostics);
    table_mind_saving(table);
}

/* What falls due is started once, and only as the fight moves on: else it could be neither put off nor
 * undone. */
static void converse(struct table *table)
{
    bool moved_on = session_undone(table->session) == 0;
    while (!table->leaving) {
        arena_clear(&table->arena);
        report_news(table);
        if (moved_on) {
            play_what_is_due(table);
            moved_on = false;
            continue;
        }
        const char *line = table_read_line(table, prompt_text(table));
        if (!line && !table->leaving)
            line = "quit"; /* Ctrl-C, with no question to cancel */
        if (line && !aside_run(table, line, false) && !help_with_slip(table, line))
            moved_on = play_line(table, line, false);
    }
}

static enum exit_status take_leave(struct table *table)
{
    session_check(table->session);
    if (table_at_risk(table)) {
        complain("the fight has not been saved to its end");
        return EXIT_TROUBLE;
    }
    struct saving saving = session_saving(table->session);
    if (saving.safe && session_done(table->session))
        print_line("The fight is saved in %s.", saving.path);
    return EXIT_DONE;
}

enum exit_status plain_play(const struct invocation *call)
{
    struct table table = {.call = call, .with_odds = true};
    enum exit_status status = EXIT_DONE;
    interrupt_catch();
    if (plain_open(&table)) {
        greet(&table);
        session_check(table.session); /* the first write */
        converse(&table);
        status = take_leave(&table);
        session_close(table.session);
    } else if (!table.leaving) {
        status = EXIT_TROUBLE;
    }
    free(table.saving);
    buffer_free(&table.ahead);
    arena_free(&table.arena);
    return status;
}
