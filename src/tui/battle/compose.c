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
    struct bearings bearings = view_bearings(&draft->table->view);
    enum step step = go_through(draft);
    view_return(&draft->table->view, bearings);
    return step;
}

enum step compose_despite(struct draft *draft, struct refusal obstacle)
{
    enum step step = obstacle.message ? show_refusal(draft->table, obstacle) : STEP_ON;
    draft->forced = obstacle.message != NULL;
    return step == STEP_ON ? compose(draft) : step;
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

struct opening {
    struct draft *draft;
    struct refusal obstacle;
};

/* A wall's attack is open only to its members. */
static bool is_for(const struct draft *draft, const struct combatant *actor)
{
    const struct combatant *who = draft->slots->who;
    return !who || who == actor || (who->post.formation && who->post.formation == actor->post.formation);
}

/* The first attack that can be made; failing that, the game's first, with its obstacle. */
static struct opening find_opening(struct table *table, struct arena *arena)
{
    struct opening first = {0};
    for (const struct command *command = attack_from(table->fight->game->commands); command;
         command = attack_from(command + 1)) {
        struct draft *draft = draft_new(table, arena, command, view_turn(&table->view), NULL);
        struct opening opening = {draft, draft_obstacle(draft)};
        if (!opening.obstacle.message && is_for(draft, view_turn(&table->view)))
            return opening;
        if (!first.draft)
            first = opening;
    }
    return first;
}

bool can_attack(struct table *table)
{
    if (!view_turn(&table->view))
        return false;
    struct arena arena = {0};
    struct opening opening = find_opening(table, &arena);
    arena_free(&arena);
    return opening.draft && !opening.obstacle.message;
}

void compose_attack(struct table *table)
{
    struct arena arena = {0};
    struct opening opening = find_opening(table, &arena);
    if (opening.obstacle.of_another)
        opening.obstacle.message =
            arena_printf(&arena, "No enemy is open to attack now. %s", opening.obstacle.message);
    if (opening.draft)
        compose_despite(opening.draft, opening.obstacle);
    arena_free(&arena);
}
