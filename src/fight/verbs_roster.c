/* Commands that change who is in the fight, and what is written of them. */
#include "base/buffer.h"
#include "base/match.h"
#include "base/text.h"
#include "fight/combatant.h"
#include "fight/encounter.h"
#include "fight/formation.h"
#include "fight/lookup.h"
#include "fight/muster.h"
#include "fight/parse.h"
#include "fight/reader.h"
#include "fight/records.h"
#include "fight/reinforce.h"
#include "fight/turn.h"
#include "fight/verbs.h"

#include <string.h>

/* A reading within a command, whose warnings go to the log and whose first error ends the command. */
struct amendment {
    struct diagnostics diagnostics;
    struct reading reading;
};

static void amendment_begin(struct amendment *amendment, struct act *act)
{
    *amendment = (struct amendment){.reading = {act->fight, AS_TYPED, &amendment->diagnostics, act->scratch,
                                                act->manual ? NULL : act->rng}};
}

static void amendment_end(struct amendment *amendment, struct act *act)
{
    struct diagnostics *diagnostics = &amendment->diagnostics;
    if (diagnostics->errors == 0 && act->fight->game->review)
        act->fight->game->review(&amendment->reading);
    const struct diagnostic *error = diag_first_error(diagnostics);
    const char *message = NULL;
    if (error)
        message =
            arena_strdup(act->scratch, error->place.file ? diag_text(act->scratch, error) : error->message);
    for (int i = 0; i < diagnostics->count && !error; i++)
        tell(act, EVENT_REMINDER, NULL, "Warning: %s", diagnostics->items[i].message);
    diag_free(diagnostics);
    if (message)
        reject(act, "%s", message);
    order_sort(act->fight);
}

static void bring_in(struct act *act, const struct muster *newcomers)
{
    struct fight *fight = act->fight;
    int first = fight->records[RECORD_COMBATANT].count + 1;
    struct amendment amendment;
    amendment_begin(&amendment, act);
    muster(&amendment.reading, newcomers);
    amendment_end(&amendment, act);
    int count = fight->records[RECORD_COMBATANT].count - first + 1;
    if (count == 0)
        reject(act, "there is nobody in it to add");
    struct buffer names = {0};
    for (int i = 0; i < count; i++) {
        const struct combatant *newcomer = combatant_by_id(fight, first + i);
        turn_admit(fight, newcomer);
        buffer_separate(&names, i, count, " and ");
        buffer_add(&names, newcomer->name);
    }
    const char *listed = buffer_finish(&names, act->scratch);
    tell(act, EVENT_PLAIN, combatant_by_id(fight, first), "%s join%s the fight.", listed,
         count == 1 ? "s" : "");
}

enum { ADD_NAME, ADD_COUNT, ADD_LIKE, ADD_SETTINGS };
static const struct param ADD_PARAMS[] = {
    {"name", PARAM_TEXT, .topic = "entry", .help = "What are they called?"},
    {"count", PARAM_TEXT, PARAM_NAMED, .topic = "n", .help = "How many?"},
    {"like", PARAM_TEXT, PARAM_NAMED, .topic = "entry", .help = "Like which entry of the library?"},
    {"keys", PARAM_SETTINGS, PARAM_OPTIONAL, .help = "What else? Such as hp=12 side=raiders"},
    {0},
};

/* Whether the settings say nothing of what someone is, but only of whose they are. */
static bool says_only_whose(const struct node *settings)
{
    EACH_CHILD (setting, settings) {
        if (!key_among(setting->key, "side player hidden"))
            return false;
    }
    return true;
}

static void run_add(struct act *act, const struct arg *args)
{
    const char *like = args[ADD_LIKE].text;
    if (!like && says_only_whose(args[ADD_SETTINGS].settings) &&
        library_entry(act->fight, "combatants", args[ADD_NAME].text))
        like = args[ADD_NAME].text;
    struct node *entry = node_new(act->scratch, NODE_MAP);
    node_put(entry, "name", node_text(act->scratch, args[ADD_NAME].text));
    node_put(entry, "count", node_text(act->scratch, args[ADD_COUNT].text));
    node_put(entry, "like", node_text(act->scratch, like));
    bring_in(act, &(struct muster){entry, NULL, args[ADD_SETTINGS].settings, like || args[ADD_COUNT].given});
}

static const struct param COPY_PARAMS[] = {
    {"name", PARAM_COMBATANT, .help = "Who is to be copied?"},
    {"count", PARAM_NUMBER, PARAM_NAMED, 1, COMBATANTS_MAX, 1, .help = "How many copies?"},
    {0},
};

static void run_copy(struct act *act, const struct arg *args)
{
    int number = 0;
    struct node *entry = node_new(act->scratch, NODE_MAP);
    node_put(entry, "name",
             node_text(act->scratch, name_stem(act->scratch, args[0].combatant->name, &number)));
    node_put(entry, "count", node_int(act->scratch, args[1].number));
    EACH_CHILD (child, encounter_write_entry(act->fight, args[0].combatant, act->scratch)) {
        if (strcmp(child->key, "name") != 0)
            node_put(entry, child->key, node_borrow(act->scratch, child));
    }
    bring_in(act, &(struct muster){entry, .numbered = true});
}

static void run_reinforce(struct act *act, const struct arg *args)
{
    const struct node *root = args[0].settings;
    struct amendment amendment;
    amendment_begin(&amendment, act);
    const struct game *game = encounter_game(root, act->fight->library, &amendment.diagnostics);
    if (game && game != act->fight->game && node_get_text(root, "rules"))
        diag_error(&amendment.diagnostics, (struct place){0}, "%s is for %s, and this fight is played by %s",
                   args[0].text, game->title, act->fight->game->title);
    amendment_end(&amendment, act);
    bring_in(act, &(struct muster){node_get(root, "combatants"), node_get(root, "formations")});
}

struct attempt *attempt_reinforce(struct fight *fight, const struct node *root, const char *source,
                                  enum asking asking, struct rng *rng)
{
    static const struct command REINFORCE = {"reinforce", .run = run_reinforce};
    struct arena scratch = {0};
    const char *line = arena_printf(&scratch, "# reinforcements from %s", text_harmless(&scratch, source));
    struct attempt *attempt = attempt_blank(fight, line, asking, rng);
    arena_free(&scratch);
    struct arg arg = {.given = true, .text = arena_strdup(&attempt->arena, source), .settings = root};
    attempt->command = &REINFORCE;
    attempt->args = arena_copy(&attempt->arena, &arg, sizeof arg);
    return attempt;
}

static const struct param REMOVE_PARAMS[] = {{"name", PARAM_GROUP, .help = "Who leaves the fight?"}, {0}};

static void run_remove(struct act *act, const struct arg *args)
{
    struct fight *fight = act->fight;
    for (int i = 0; i < args[0].group.count; i++) {
        const struct combatant *combatant = combatant_by_id(fight, args[0].group.items[i]);
        tell(act, EVENT_PLAIN, combatant, "%s is removed from the fight.", combatant->name);
        formation_drop(act, combatant, DEPARTS_REMOVED);
        disengage(fight, combatant);
        edit(fight, combatant)->gone = true;
        settle(act, combatant);
    }
    if (ids_find(args[0].group, fight->scene->turn) >= 0)
        turn_next(act);
}

/* Trims it, and sees that it is fit to be a name. */
static const char *new_name(struct act *act, const char *typed)
{
    const char *name = text_trim(act->scratch, typed);
    if (!*name || strlen(name) > NAME_BYTES_MAX)
        reject(act, "a name is from 1 to %d bytes long, and this one has %zu", NAME_BYTES_MAX, strlen(name));
    return arena_strdup(&act->fight->arena, name);
}

static void rename_combatant(struct act *act, const struct combatant *combatant, const char *typed)
{
    const char *name = new_name(act, typed);
    const char *problem = NULL;
    const struct combatant *other = lookup_combatant(act->fight, name, act->scratch, &problem);
    if (other && other != combatant &&
        strcmp(name_lower(act->scratch, other->name), name_lower(act->scratch, name)) == 0)
        reject(act, "there is already a %s, and no two combatants share a name", other->name);
    tell(act, EVENT_PLAIN, combatant, "%s is now called %s.", combatant->name, name);
    edit(act->fight, combatant)->name = name;
    edit(act->fight, combatant)->folded = name_fold(&act->fight->arena, name);
}

const char *new_formation_name(struct act *act, const struct formation *formation, const char *typed)
{
    const char *name = new_name(act, typed);
    const struct formation *other = formation_named(act->fight, name, act->scratch);
    if (other && other != formation)
        reject(act, "there is already a formation called %s; choose another name", other->name);
    return name;
}

static void rename_either(struct act *act, const struct arg *subject, const char *typed)
{
    if (subject->combatant) {
        rename_combatant(act, subject->combatant, typed);
        return;
    }
    const char *name = new_formation_name(act, subject->formation, typed);
    say(act, "%s is now called %s.", formation_called_first(act->scratch, subject->formation), name);
    edit_formation(act->fight, subject->formation)->name = name;
}

static const struct param RENAME_PARAMS[] = {
    {"name", PARAM_EITHER, .help = "Who is to be renamed?"},
    {"new", PARAM_REST, .help = "What is the new name?"},
    {0},
};

static void run_rename(struct act *act, const struct arg *args)
{
    rename_either(act, &args[0], args[1].text);
}

static void set_combatant(struct act *act, const struct combatant *combatant, const struct node *settings)
{
    struct fight *fight = act->fight;
    const struct combatant *before =
        arena_copy(act->scratch, combatant, fight->records[RECORD_COMBATANT].schema.size);
    struct combatant *changed = edit(fight, combatant);
    struct amendment setting;
    amendment_begin(&setting, act);
    muster_set(&setting.reading, RECORD_COMBATANT, changed, settings);
    /* A change of status has consequences, so it goes by the one road. */
    enum status status = changed->status;
    changed->status = before->status;
    if (setting.diagnostics.errors == 0)
        muster_finish(&setting.reading, changed, before);
    amendment_end(&setting, act);
    if (!fight->game->settle && status == before->status && hit_points(changed) != hit_points(before) &&
        changed->max_hp > 0)
        status = hit_points(changed) > 0 ? STATUS_UP : STATUS_DOWN;
    set_status(act, combatant, status);
    if (changed->team != before->team)
        formation_drop(act, combatant, DEPARTS_REMOVED);
    settle(act, combatant);
}

void set_record(struct act *act, enum record_kind kind, int id, const struct node *settings)
{
    void *record = fight_edit(act->fight, kind, id);
    struct amendment setting;
    amendment_begin(&setting, act);
    muster_set(&setting.reading, kind, record, settings);
    records_complete(&setting.reading, kind, record);
    amendment_end(&setting, act);
    /* An option may change what is derived. */
    EACH_COMBATANT (combatant, act->fight) {
        if (act->fight->game->derive)
            act->fight->game->derive(act->fight, edit(act->fight, combatant));
    }
}

static const struct param SET_PARAMS[] = {
    {"name", PARAM_TEXT, .topic = "record", .help = "Whose? A combatant, a formation or the fight"},
    {"keys", PARAM_SETTINGS, .help = "What changes? Such as shield.hp=3"},
    {0},
};

static void run_set(struct act *act, const struct arg *args)
{
    struct arg subject = {0};
    const char *problem = NULL;
    if (!lookup_subject(act->fight, args[0].text, &subject.combatant, &subject.formation, act->scratch,
                        &problem))
        reject(act, "%s", problem);
    if (!args[1].given)
        reject(act, "say what to set, as in: set %s notes=wary", command_quote(act->scratch, args[0].text));
    struct node *settings = node_new(act->scratch, NODE_MAP);
    EACH_CHILD (setting, args[1].settings) {
        if ((subject.combatant || subject.formation) && key_equal(setting->key, "name"))
            rename_either(act, &subject, setting->text);
        else
            node_put(settings, setting->key, node_borrow(act->scratch, setting));
    }
    const char *name = subject.combatant   ? subject.combatant->name
                       : subject.formation ? formation_called_first(act->scratch, subject.formation)
                                           : "The fight";
    if (settings->count > 0)
        tell(act, EVENT_PLAIN, subject.combatant, "%s now has %s.", name,
             node_summary(act->scratch, settings));
    if (subject.combatant)
        set_combatant(act, subject.combatant, settings);
    else if (subject.formation)
        set_record(act, RECORD_FORMATION, subject.formation->id, settings);
    else
        set_record(act, RECORD_SCENE, 1, settings);
}

const struct command ROSTER_COMMANDS[] = {
    {"add", "bring someone into the fight", MENU_COMBATANT, .params = ADD_PARAMS, .run = run_add},
    {"copy", "add another just like them, unhurt", MENU_COMBATANT, .params = COPY_PARAMS, .run = run_copy},
    {"set", "change any key", MENU_COMBATANT, .params = SET_PARAMS, .run = run_set},
    {"rename", "change a name", MENU_COMBATANT, .params = RENAME_PARAMS, .run = run_rename},
    {"remove", "take someone out of the fight", MENU_COMBATANT, .params = REMOVE_PARAMS,
     .borrows = BORROWS_ROUND, .run = run_remove},
    {0},
};
