#include "tui/battle/compose.h"

#include "tui/battle/arrange.h"
#include "tui/battle/fill.h"

static int count_required(const struct draft *draft)
{
    int count = 0;
    while (count < draft->count && slot_is_required(&draft->slots[count]))
        count++;
    return count;
}

/* The slots that must be filled are a stage each. After them may come one more: a duration, or the options of
 * a command that has had no other stage in which to offer them. */
static int count_stages(const struct draft *draft)
{
    return count_required(draft) +
           (draft->has_duration || (!draft_missing(draft) && draft_has_options(draft)));
}

static int ask_stage(struct draft *draft, int stage)
{
    if (stage == count_required(draft))
        return draft->has_duration ? fill_duration(draft) : fill_options(draft, true);
    struct slot *slot = &draft->slots[stage];
    return slot->param.kind == PARAM_RANKS ? arrange_ranks(draft, slot) : fill_slot(draft, slot);
}

static enum step go_through(struct draft *draft)
{
    int stages = count_stages(draft), stage = stages > 0 && draft->slots->preset;
    while (stage >= 0) {
        if (stage == stages) {
            enum step step = run_line(draft->table, draft_line(draft), ASK_PLAYERS_DICE);
            if (step != STEP_BACK)
                return step;
            stage--;
            continue;
        }
        int key = ask_stage(draft, stage);
        if (key == INPUT_ESCAPE || (key == INPUT_TAB && fill_options(draft, false) == INPUT_ESCAPE))
            return STEP_CANCEL;
        if (key == INPUT_BACKSPACE && stage < draft->count)
            slot_take(draft, &draft->slots[stage], NULL);
        stage += (key == INPUT_ENTER) - (key == INPUT_BACKSPACE);
    }
    return STEP_BACK;
}

enum step compose(struct draft *draft)
{
    int selected = draft->table->view.selected;
    enum step step = go_through(draft);
    if (step != STEP_ON)
        draft->table->view.selected = selected;
    return step;
}

void compose_command(struct table *table, const struct command *command)
{
    struct arena arena = {0};
    compose(draft_new(table, &arena, command, view_turn(&table->view), NULL));
    arena_free(&arena);
}

/* NULL after the last. */
static const struct command *attack_from(const struct command *command)
{
    while (command && command->verb && !command->is_attack)
        command++;
    return command && command->verb ? command : NULL;
}

bool game_has_attack(const struct game *game)
{
    return attack_from(game->commands) != NULL;
}

static bool can_strike_an_enemy(struct table *table, const struct command *command)
{
    struct arena arena = {0};
    bool can = !draft_obstacle(draft_new(table, &arena, command, view_turn(&table->view), NULL)).message;
    arena_free(&arena);
    return can;
}

void compose_attack(struct table *table)
{
    const struct command *first = attack_from(table->fight->game->commands), *command = first;
    while (command && attack_from(first + 1) && !can_strike_an_enemy(table, command))
        command = attack_from(command + 1);
    compose_command(table, command ? command : first);
}
