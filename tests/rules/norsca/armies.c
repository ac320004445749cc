#include "rules/norsca/armies.h"

void deploy(const char *commands)
{
    start("rules: norsca\n"
          "combatants:\n"
          "  - {name: Boars, side: north, models: 15, shape: wedge, save: 6, missile: {range: 24}}\n"
          "  - {name: Pikes, side: south, models: 16, width: 4, save: 6, missile: {range: 24}}\n"
          "  - {name: Riders, side: south, models: 5, width: 5, save: 6, missile: {range: 24}}\n");
    play("%s", commands);
}

const char *prompt_at(const char *line)
{
    const struct attempt *attempt = try_command(line, ASK_EVERYTHING);
    ck_assert_msg(attempt->outcome == OUTCOME_ASKING, "`%s` asks nothing: %s", line, attempt->message);
    return arena_printf(test_arena(), "%s: %s", attempt->prompt.title,
                        attempt->prompt.detail ? attempt->prompt.detail : "");
}

const char *asked_by(const char *line)
{
    const struct attempt *attempt = try_command(line, ASK_EVERYTHING);
    if (attempt->outcome == OUTCOME_ASKING)
        return attempt->prompt.question.name;
    ck_assert_msg(attempt->outcome == OUTCOME_DONE, "`%s`: %s", line, attempt->message);
    return "nothing";
}
