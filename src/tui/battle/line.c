#include "tui/battle/line.h"

#include "fight/offer.h"
#include "tui/battle/dock.h"
#include "tui/battle/run.h"

#include <string.h>

static struct suggestions suggest(void *context, const char *line, struct arena *arena)
{
    const struct table *table = context;
    struct completions completions = offer_completions(table->fight, line, arena);
    return (struct suggestions){completions.start, completions.words.items, completions.words.count};
}

static const char *usage_so_far(void *context, const char *line, struct arena *arena)
{
    const struct table *table = context;
    const struct command *command = offer_completions(table->fight, line, arena).command;
    return command ? command_usage(arena, command) : "Tab lists the commands.";
}

/* What is wrong with the line as it is written, or NULL. */
static const char *parse_problem(struct table *table, const char *line, struct arena *arena)
{
    struct attempt *attempt = attempt_new(table->fight, line, ASK_NOTHING, session_rng(table->session));
    const char *problem = attempt->outcome == OUTCOME_INVALID ? arena_strdup(arena, attempt->message) : NULL;
    attempt_free(attempt);
    return problem;
}

void type_command(struct table *table)
{
    static const struct hint HINTS[] = {
        {"Enter", "run", INPUT_ENTER},
        {"Tab", "complete", INPUT_TAB},
        {"↑↓", "history"},
        {"Esc", "cancel", INPUT_ESCAPE},
        {0},
    };
    struct arena arena = {0};
    struct typing typing = {.lead = ":", .hints = HINTS, .advise = usage_so_far};
    typing.editor = (struct editor){&table->recall, suggest, table};
    while (dock_type(table, &typing) == INPUT_ENTER) {
        const char *line = editor_text(&typing.editor);
        recall_add(&table->recall, line);
        typing.editor.recalled = 0;
        if (strcmp(line, "q") == 0 || strcmp(line, "quit") == 0) {
            table->leaving = true;
            break;
        }
        typing.problem = parse_problem(table, line, &arena);
        if (!typing.problem && run_line(table, line, ASK_PLAYERS_DICE) != STEP_BACK)
            break;
    }
    editor_free(&typing.editor);
    arena_free(&arena);
}
