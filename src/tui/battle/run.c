#include "tui/battle/run.h"

#include "analysis/odds.h"
#include "tui/battle/ask.h"
#include "tui/battle/help.h"
#include "tui/kit/dialog.h"

static struct refusal refusal_of(const struct attempt *attempt)
{
    return (struct refusal){attempt->message, attempt->rule, attempt->forcible};
}

struct refusal probe_line(struct table *table, const char *line, struct arena *arena)
{
    struct rng dice = rng_stream(0, 0);
    struct attempt *attempt = attempt_new(table->fight, line, ASK_EVERYTHING, &dice);
    enum outcome outcome = attempt_probe(attempt);
    struct refusal refusal = {0};
    if (outcome == OUTCOME_REFUSED || outcome == OUTCOME_INVALID) {
        refusal = refusal_of(attempt);
        refusal.message = arena_strdup(arena, refusal.message);
    }
    attempt_free(attempt);
    return refusal;
}

const char *line_odds(struct table *table, const char *line, struct arena *arena)
{
    struct rng dice = rng_stream(0, 0);
    struct attempt *attempt = attempt_new(table->fight, line, ASK_EVERYTHING, &dice);
    struct odds odds = odds_of(attempt, -1, PATIENCE_SCREEN);
    attempt_free(attempt);
    return odds.outcome == OUTCOME_DONE && odds.rolls ? odds_brief(&odds, arena) : "";
}

enum step show_refusal(struct table *table, struct refusal refusal)
{
    static const struct hint HINTS[] = {
        {"!", "do it anyway", '!'}, {"Backspace", "back", INPUT_BACKSPACE}, {0}};
    struct arena arena = {0};
    struct page page = {.arena = &arena};
    page_line(&page, TONE_PLAIN, "%s", refusal.message);
    if (refusal.rule) {
        page_break(&page);
        page_rule(&page, refusal.rule);
    }
    int key = dialog_page(table->terminal, "Not possible", &page, HINTS + !refusal.forcible);
    arena_free(&arena);
    return key == '!' ? STEP_ON : key == INPUT_ESCAPE ? STEP_CANCEL : STEP_BACK;
}

static enum step mend(struct table *table, struct attempt *attempt)
{
    enum step step = show_refusal(table, refusal_of(attempt));
    if (step == STEP_ON)
        attempt_force(attempt);
    return step == STEP_BACK && attempt_back(attempt) ? STEP_ON : step;
}

static void take_note(struct table *table, const struct attempt *attempt)
{
    table->travelled = attempt->command && attempt->command->travel;
    table->log_back = 0;
    table->log_fresh = session_log(table->session).count - (table->travelled ? 0 : attempt->log.count);
    for (int i = 0; i < attempt->log.count; i++) {
        const struct event *event = &attempt->log.items[i];
        if (table->travelled || event->kind == EVENT_REMINDER)
            table_notify(table, "%s", event->text);
    }
}

enum step run_line(struct table *table, const char *line, enum asking asking)
{
    struct bearings bearings = view_bearings(&table->view);
    struct attempt *attempt =
        attempt_new(table->fight, line, table->desk.options->manual ? ASK_EVERYTHING : asking,
                    session_rng(table->session));
    enum step step = STEP_ON;
    while (step == STEP_ON && session_run(table->session, attempt) != OUTCOME_DONE)
        step = attempt->outcome == OUTCOME_ASKING ? ask_prompt(table, attempt) : mend(table, attempt);
    if (step == STEP_ON)
        take_note(table, attempt);
    attempt_free(attempt);
    view_return(&table->view, bearings);
    return step;
}

const char *what_is_due(const struct table *table)
{
    const struct game *game = table->fight->game;
    return game->due && !view_has_ended(&table->view) ? game->due(table->fight) : NULL;
}

bool run_what_is_due(struct table *table)
{
    const char *line = what_is_due(table);
    int fresh = table->log_fresh;
    if (line) {
        table->view.between_turns = true;
        run_line(table, line, ASK_PLAYERS_DICE);
        table->view.between_turns = false;
        view_select_turn(&table->view);
        table->log_fresh = fresh;
    }
    return line != NULL;
}
