#include "tui/battle/menus.h"

#include "base/match.h"
#include "fight/describe.h"
#include "fight/formation.h"
#include "tui/battle/compose.h"
#include "tui/battle/keys.h"

/* What an entry of a menu does: one of these. */
struct entry {
    struct draft *draft;
    const struct formation *formation; /* to edit */
    void (*dialog)(const struct desk *desk);
    void (*dialog_on)(const struct desk *desk, const struct combatant *combatant);
    void (*run)(struct table *table);

    struct refusal refusal;
    int hotkey; /* if 0, it gets a letter of its label */
};

struct offering {
    struct table *table;
    struct arena arena;
    struct picker picker;
    const struct formation *formation; /* that it is about, or NULL */
};

static void add_entry(struct offering *menu, const char *label, const char *detail, struct entry entry)
{

    picker_add(&menu->picker, (struct pick){label, detail, entry.refusal.message, entry.hotkey,
                                            .subject = arena_copy(&menu->arena, &entry, sizeof entry)});
}

static void add_heading(struct offering *menu, const char *heading)
{
    picker_add(&menu->picker, (struct pick){heading, .heading = true});
}

/* The engine's commands for which a dialog does better than a list of slots. */
static bool has_dialog(const struct command *command)
{
    return key_among(command->verb, "add set");
}

static void add_commands(struct offering *menu, enum menu kind)
{
    struct table *table = menu->table;
    const struct combatant *selected = view_selected(&table->view);
    struct commands commands = command_list(table->fight->game, &menu->arena);
    for (int i = 0; i < commands.count; i++) {
        const struct command *command = commands.items[i];
        if (command->menu != kind || has_dialog(command))
            continue;
        struct draft *draft = draft_new(table, &menu->arena, command, selected, menu->formation);
        if (kind == MENU_COMBAT || kind == MENU_COMBATANT)
            draft_address(draft, selected);
        struct refusal refusal = draft_obstacle(draft);
        const char *odds = "";
        if (!refusal.message && !table->odds_hidden && command->questions && !draft_missing(draft))
            odds = line_odds(table, draft_line(draft), &menu->arena);
        add_entry(menu, command->verb,
                  arena_printf(&menu->arena, "%s%s%s", command->summary, *odds ? "   " : "", odds),
                  (struct entry){draft, .refusal = refusal});
    }
}

/* Returns false if the GM goes back from it to the menu. */
static bool carry_out(struct table *table, const struct entry *entry)
{
    if (entry->refusal.message) {
        enum step step = show_refusal(table, entry->refusal);
        if (step != STEP_ON)
            return step == STEP_CANCEL;
        entry->draft->forced = true;
    }
    if (entry->draft)
        return compose(entry->draft) != STEP_BACK;
    if (entry->dialog)
        entry->dialog(&table->desk);
    else if (entry->dialog_on)
        entry->dialog_on(&table->desk, view_selected(&table->view));
    else if (entry->formation)
        screen_edit_formation(&table->desk, entry->formation);
    else
        entry->run(table);
    return true;
}

/* After the last, the first. */
static const struct formation *next_formation(const struct fight *fight, const struct formation *formation)
{
    const struct formation *next = formation_after(fight, formation->id);
    return next ? next : formation_after(fight, 0);
}

/* `fill` is called afresh whenever the GM comes back, since a draft keeps what has been put into it. */
static void run_menu(struct table *table, const struct formation *formation,
                     void (*fill)(struct offering *menu))
{
    static const struct hint HINTS[] = {{"Tab", "the next one", INPUT_TAB}, {0}};
    for (bool done = false; !done;) {
        struct offering menu = {table, .formation = formation};
        bool several = formation && next_formation(table->fight, formation) != formation;
        menu.picker = (struct picker){&menu.arena, .hints = HINTS + !several, .takes_barred = true};
        fill(&menu);
        picker_give_hotkeys(&menu.picker, AUTO_KEY);
        for (int i = menu.picker.count - 1; i >= 0; i--)
            if (!menu.picker.picks[i].barred && !menu.picker.picks[i].heading)
                menu.picker.selected = i;
        int key = picker_run(table->terminal, &menu.picker);
        if (key == INPUT_TAB && several)
            formation = next_formation(table->fight, formation);
        else
            done = key != INPUT_ENTER || carry_out(table, picker_selected(&menu.picker)->subject);
        picker_free(&menu.picker);
        arena_free(&menu.arena);
    }
}

/* The rule that forbids an entry; or, for those who would learn it, how it is typed. */
static void preview_entry(void *context, const struct pick *pick, struct page *page)
{
    const struct entry *entry = pick->subject;
    (void)context;
    if (entry->refusal.rule)
        page_line(page, TONE_PLAIN, "%s: %s", entry->refusal.rule->name, entry->refusal.rule->summary);
    else if (entry->refusal.message)
        page_line(page, TONE_PLAIN, "%s", entry->refusal.message);
    else if (entry->draft)
        page_line(page, TONE_FAINT, ":%s", command_usage(page->arena, entry->draft->command));
}

static void fill_wall_menu(struct offering *menu)
{
    const struct combatant *selected = view_selected(&menu->table->view);
    menu->picker.title = menu->formation ? describe_formation(menu->formation, &menu->arena) : selected->name;
    menu->picker.empty = "This game has no formations.";
    menu->picker.preview = preview_entry;
    menu->picker.preview_rows = 3;
    add_commands(menu, MENU_WALL);
    if (menu->formation)
        add_entry(menu, "edit", "its name, its facing and the rest",
                  (struct entry){.formation = menu->formation});
}

void show_wall_menu(struct table *table)
{
    /* Their own; else the one that they fight; else the first. */
    const struct combatant *selected = view_selected(&table->view),
                           *opponent = view_opponent(&table->view, selected);
    const struct formation *formation = formation_of(table->fight, selected);
    if (!formation && opponent)
        formation = formation_of(table->fight, opponent);
    run_menu(table, formation ? formation : formation_after(table->fight, 0), fill_wall_menu);
}

/* A combatant has so many commands that those which are not possible would hide the rest. */
static void move_barred_to_end(struct offering *menu)
{
    picker_give_hotkeys(&menu->picker, AUTO_KEY); /* first, so that a letter always means the same */
    const struct picker all = menu->picker;
    menu->picker.picks = NULL;
    menu->picker.count = 0;
    for (int i = 0; i < all.count; i++)
        if (!all.picks[i].barred)
            picker_add(&menu->picker, all.picks[i]);
    if (menu->picker.count < all.count)
        add_heading(menu, "Not possible now");
    for (int i = 0; i < all.count; i++)
        if (all.picks[i].barred)
            picker_add(&menu->picker, all.picks[i]);
}

static void fill_combatant_menu(struct offering *menu)
{
    const struct combatant *selected = view_selected(&menu->table->view);
    menu->picker.title = selected->name;
    add_commands(menu, MENU_COMBAT);
    add_heading(menu, "The GM");
    add_commands(menu, MENU_COMBATANT);
    add_entry(menu, "edit", "change any number or note", (struct entry){.dialog_on = screen_edit_combatant});
    add_entry(menu, selected->hidden ? "reveal" : "hide", "on the players' view",
              (struct entry){.dialog_on = screen_hide});
    add_entry(menu, "keep", "save them in your own library", (struct entry){.dialog_on = screen_keep});
    move_barred_to_end(menu);
}

void show_combatant_menu(struct table *table)
{
    run_menu(table, NULL, fill_combatant_menu);
}

static void leave_for_start(struct table *table)
{
    table->leaving = true;
    table->exit.how = BATTLE_TO_START;
}

static void fill_table_menu(struct offering *menu)
{
    menu->picker.title = "Menu";
    add_commands(menu, MENU_TABLE);
    add_entry(menu, "title and options", "of this fight, and its notes",
              (struct entry){.dialog = screen_edit_scene});
    add_entry(menu, "party", "bring in a saved party, or any file",
              (struct entry){.dialog = screen_add_from_file});
    add_entry(menu, "survivors", "save them, wounds and all, for the next fight",
              (struct entry){.dialog = screen_save_survivors});
    add_entry(menu, "battle report", "write it, for your campaign notes",
              (struct entry){.dialog = screen_write_report});
    add_entry(menu, "start screen", "leave this fight, which is saved",
              (struct entry){.run = leave_for_start});
    add_heading(menu, "These keys also work without the menu");
    for (const struct key *key = KEYS; key->name; key++)
        if (key->in_menu)
            add_entry(menu, key->help, NULL, (struct entry){.run = key->run, .hotkey = key->inputs[0]});
}

void show_table_menu(struct table *table)
{
    run_menu(table, NULL, fill_table_menu);
}
