#include "tui/battle/keys.h"

#include "base/match.h"
#include "tui/battle/battlefield.h"
#include "tui/battle/compose.h"
#include "tui/battle/forecast.h"
#include "tui/battle/help.h"
#include "tui/battle/line.h"
#include "tui/battle/log.h"
#include "tui/battle/menus.h"
#include "tui/battle/order.h"
#include "tui/battle/run.h"
#include "tui/battle/sheet.h"

static const char *nobody_selected(const struct table *table)
{
    return view_selected(&table->view) ? NULL : "Nobody is here yet: A adds fighters.";
}

static const char *no_turn(const struct table *table)
{
    if (view_turn(&table->view))
        return NULL;
    return nobody_selected(table) ? nobody_selected(table) : "Nobody has the turn.";
}

static const char *no_attack(const struct table *table)
{
    return game_has_attack(table->fight->game) ? no_turn(table)
                                               : "This game has no attack rules: d deals damage.";
}

static const char *no_automatic_turn(const struct table *table)
{
    if (!table->fight->game->tactics)
        return "This game has no tactics to play a turn by.";
    if (view_has_ended(&table->view))
        return "There is nobody to fight.";
    if (no_turn(table))
        return no_turn(table);
    return view_turn(&table->view)->player ? "It is a player's turn: a attacks, and Space ends it." : NULL;
}

static const char *nothing_done(const struct table *table)
{
    return session_done(table->session) ? NULL : "There is nothing to undo.";
}

static const char *nothing_undone(const struct table *table)
{
    return session_undone(table->session) ? NULL : "There is nothing to redo.";
}

static void next_turn(struct table *table)
{
    run_line(table, "next", ASK_PLAYERS_DICE);
}

static void play_automatic_turn(struct table *table)
{
    run_line(table, "auto", ASK_PLAYERS_ONLY);
}

static void undo(struct table *table)
{
    run_line(table, "undo", ASK_PLAYERS_DICE);
}

static void redo(struct table *table)
{
    run_line(table, "redo", ASK_PLAYERS_DICE);
}

static void compose_verb(struct table *table, const char *verb)
{
    compose_command(table, command_find(table->fight->game, verb));
}

static void damage(struct table *table)
{
    compose_verb(table, "damage");
}

static void heal(struct table *table)
{
    compose_verb(table, "heal");
}

static void give_condition(struct table *table)
{
    compose_verb(table, "condition");
}

static void add_note(struct table *table)
{
    compose_verb(table, "note");
}

static void roll_dice(struct table *table)
{
    compose_verb(table, "roll");
}

static void move_selection(struct table *table)
{
    battlefield_move(&table->view, key_rightward(table->input.key), key_downward(table->input.key));
}

static void select_next(struct table *table)
{
    select_in_order(&table->view, table->input.key == INPUT_TAB ? 1 : -1);
}

static void return_to_turn(struct table *table)
{
    view_select_turn(&table->view);
    table->log_back = 0;
    table->leaving = table->input.interrupt;
}

static void scroll(struct table *table)
{
    table_scroll(table, table->input);
}

static void toggle_odds(struct table *table)
{
    table->odds_hidden = !table->odds_hidden;
    table_notify(table, "The odds are %s.", table->odds_hidden ? "hidden" : "shown beside each choice");
}

static void add_fighters(struct table *table)
{
    screen_add(&table->desk);
}

static void edit_selected(struct table *table)
{
    screen_edit_combatant(&table->desk, view_selected(&table->view));
}

static void save_as(struct table *table)
{
    screen_save_as(&table->desk);
}

static void open_another(struct table *table)
{
    table->exit.path = screen_open(&table->desk);
    table->leaving = table->exit.path != NULL;
    table->exit.how = table->leaving ? BATTLE_OPEN : BATTLE_QUIT;
}

static void save_survivors(struct table *table)
{
    screen_save_survivors(&table->desk);
}

static void write_report(struct table *table)
{
    screen_write_report(&table->desk);
}

static void leave_for_start(struct table *table)
{
    table->leaving = true;
    table->exit.how = BATTLE_TO_START;
}

static void quit(struct table *table)
{
    table->leaving = true;
}

/* The bottom line offers them in this order, as far as there is room. */
const struct key KEYS[] = {
    {"Space", "next turn", next_turn, {' '}, "next", nobody_selected},
    {"a", "attack", compose_attack, {'a'}, "attack", no_attack, .word = "attack"},
    {"e",
     "hold to play the GM's turns",
     play_automatic_turn,
     {AUTO_KEY},
     "auto",
     no_automatic_turn,
     .word = "auto"},
    {"w", "the wall's menu", show_wall_menu, {'w'}, "wall", nobody_selected},
    {"Enter", "the selected one's menu", show_combatant_menu, {INPUT_ENTER}, "act", nobody_selected},
    {"u", "undo", undo, {'u'}, "undo", nothing_done, .word = "undo"},
    {"Ctrl-R", "redo", redo, {CONTROL('r')}, "redo", nothing_undone},
    {"m", "the menu of all the rest", show_table_menu, {'m'}, "menu"},
    {"d", "damage one or several", damage, {'d'}, "damage", nobody_selected, .word = "damage"},
    {"+", "heal", heal, {'+'}, NULL, nobody_selected, .word = "heal"},
    {"c", "give a condition", give_condition, {'c'}, "condition", nobody_selected, .word = "condition"},
    {"A", "add fighters", add_fighters, {'A'}, "add", .in_menu = true, .word = "library"},
    {"E", "edit the selected one", edit_selected, {'E'}, NULL, nobody_selected, .word = "edit"},
    {"r", "roll dice", roll_dice, {'r'}, .word = "roll"},
    {"n", "write a note in the log", add_note, {'n'}, .word = "note"},
    {":", "type a command", type_command, {':'}, "command"},
    {"hjkl",
     "select, as arrows do",
     move_selection,
     {INPUT_LEFT, INPUT_DOWN, INPUT_UP, INPUT_RIGHT, 'h', 'j', 'k', 'l'}},
    {"Tab", "select the next in order", select_next, {INPUT_TAB, INPUT_BACK_TAB}},
    {"Esc", "select who has the turn", return_to_turn, {INPUT_ESCAPE}},
    {"i", "the selected one's sheet", show_sheet, {'i'}, "sheet", nobody_selected, .word = "show"},
    {"y", "why: their penalties' rules", show_reasons, {'y'}, "why", nobody_selected, .word = "why"},
    {"%", "hide or show the odds", toggle_odds, {ODDS_KEY}, .in_menu = true, .word = "odds"},
    {"f", "forecast the fight", show_forecast, {'f'}, "forecast", nobody_selected, true, "forecast"},
    {"PgUp PgDn",
     "scroll the log",
     scroll,
     {INPUT_PAGE_UP, INPUT_PAGE_DOWN, INPUT_WHEEL_UP, INPUT_WHEEL_DOWN}},
    {"L", "the whole log", show_log, {'L'}, .in_menu = true, .word = "log"},
    {"N", "the scene's notes", show_notes, {'N'}, .in_menu = true, .word = "notes"},
    {"g", "how this game is played", show_game_help, {'g'}, .in_menu = true},
    {"R", "look up a rule", browse_rules, {'R'}, .in_menu = true, .word = "rules"},
    {"s", "save the survivors", save_survivors, {'s'}, NULL, nobody_selected, true, "survivors"},
    {"b", "write the battle report", write_report, {'b'}, .in_menu = true, .word = "report"},
    {"S", "save as", save_as, {'S'}, .in_menu = true, .word = "save"},
    {"O", "open another fight", open_another, {'O'}, .in_menu = true, .word = "open"},
    {"Q", "go to the start screen", leave_for_start, {'Q'}, .in_menu = true, .word = "start"},
    {"q", "quit: all is saved", quit, {'q'}, "quit", .in_menu = true, .word = "quit"},
    {"?", "this help", show_help, {'?'}, "help", .word = "help"},
    {0},
};

static const char *obstacle_to(const struct key *key, const struct table *table)
{
    return key->obstacle ? key->obstacle(table) : NULL;
}

const struct key *key_for(const char *word)
{
    for (const struct key *key = KEYS; key->name; key++)
        if (key->word && key_equal(key->word, word))
            return key;
    return NULL;
}

int letter_for(const char *word)
{
    const struct key *key = key_for(word);
    return key ? key->inputs[0] : 0;
}

void key_press(struct table *table, const struct key *key)
{
    if (obstacle_to(key, table))
        table_notify(table, "%s", obstacle_to(key, table));
    else
        key->run(table);
}

void keys_dispatch(struct table *table)
{
    int pressed = table->input.key;
    for (const struct key *key = KEYS; key->name; key++)
        for (int i = 0; i < KEY_INPUTS_MAX && key->inputs[i]; i++)
            if (key->inputs[i] == pressed)
                key_press(table, key);
}

const struct hint *key_hints(const struct table *table, struct arena *arena)
{
    static const struct hint AFTERMATH[] = {
        {"Enter", "tend, act", INPUT_ENTER},
        {"s", "survivors", 's'},
        {"b", "report", 'b'},
        {"Q", "start screen", 'Q'},
        {"u", "undo", 'u'},
        {"+", "heal", '+'},
        {"Space", "next", ' '},
        {"q", "quit", 'q'},
        {"?", "help", '?'},
        {0},
    };
    if (view_has_ended(&table->view))
        return AFTERMATH;
    struct hint *hints = arena_alloc(arena, COUNT_OF(KEYS) * sizeof *hints), *next = hints;
    for (const struct key *key = KEYS; key->name; key++)
        if (key->hint && !obstacle_to(key, table) && (key->run != compose_attack || table->can_attack))
            *next++ = (struct hint){key->name, key->hint, key->inputs[0]};
    return hints;
}
