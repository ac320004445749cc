#include "tui/battle/battle.h"

#include "tui/battle/ask.h"
#include "tui/battle/compose.h"
#include "tui/battle/help.h"
#include "tui/battle/keys.h"
#include "tui/battle/run.h"
#include "tui/kit/dialog.h"

#define RETRY_SAVE_MILLISECONDS 2000

static bool ask_for_desk(void *table, struct attempt *attempt)
{
    return ask_prompt(table, attempt) == STEP_ON;
}

/* It sleeps for good, unless there is a save to try again. */
static struct input next_input(struct table *table)
{
    table->can_attack = can_attack(table);
    for (;;) {
        struct saving saving = session_saving(table->session);
        if (saving.safe || !saving.path)
            return terminal_read(table->terminal);
        struct input input = terminal_read_within(table->terminal, RETRY_SAVE_MILLISECONDS);
        if (input.key != INPUT_TIMEOUT)
            return input;
        session_check(table->session);
    }
}

static void handle(struct table *table, struct input input)
{
    /* What happens while `e` is held goes by too fast to read, so its notices gather. */
    if (input.key != AUTO_KEY || table->input.key != AUTO_KEY)
        buffer_truncate(&table->notice, 0);
    table->input = input;
    table->travelled = false;
    session_check(table->session);
    int done = session_done(table->session);

    if (input.key == INPUT_CLICK && input.target)
        table->view.selected = input.target;
    else if (input.key == INPUT_PASTE)
        screen_paste(&table->desk, input.text);
    else
        keys_dispatch(table);

    if (!view_selected(&table->view))
        view_select_turn(&table->view);
    if (session_done(table->session) > done && !table->travelled && !table->leaving)
        run_what_is_due(table);
}

static void open_fight(struct table *table, const struct diagnostics *warnings)
{
    if (warnings)
        dialog_problems(table->terminal, "Before you begin", warnings);
    struct input input = {.key = INPUT_ENTER};
    if (table->fight->scene->notes && session_done(table->session) == 0)
        input = show_opening_notes(table);
    table->view.between_turns = false;
    /* What is due comes before any move, but not before a look at the help, or a wish to leave. */
    bool looks = input.key == 'N' || input.key == '?' || input.key == 'q';
    if (looks)
        handle(table, input);
    if (!table->leaving && !run_what_is_due(table) && !looks && input.key != INPUT_ENTER)
        handle(table, input);
}

struct battle_exit battle_play(struct terminal *terminal, struct session *session,
                               const struct session_options *options, const struct diagnostics *warnings)
{
    struct table table = {terminal, session, session_fight(session)};
    table.desk = (struct desk){terminal, session, options, ask_for_desk, &table};
    table.view.fight = table.fight;
    view_select_turn(&table.view);
    table.can_attack = can_attack(&table);
    table.view.between_turns = what_is_due(&table) != NULL;

    struct layer layer = {table_draw, &table, .opaque = true};
    terminal_push(terminal, &layer);
    terminal_show(terminal);
    session_check(session); /* the first write, which has waited for the first frame */
    open_fight(&table, warnings);
    while (!table.leaving && !terminal_is_gone(terminal))
        handle(&table, next_input(&table));
    terminal_pop(terminal);
    recall_free(&table.recall);
    buffer_free(&table.notice);
    return table.exit;
}
