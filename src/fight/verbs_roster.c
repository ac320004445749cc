/* Commands that change who is in the fight. */
#include "base/buffer.h"
#include "base/match.h"
#include "base/text.h"
#include "fight/amendment.h"
#include "fight/combatant.h"
#include "fight/encounter.h"
#include "fight/formation.h"
#include "fight/muster.h"
#include "fight/parse.h"
#include "fight/reader.h"
#include "fight/reinforce.h"
#include "fight/turn.h"
#include "fight/verbs.h"

#include <string.h>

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

const struct command ROSTER_COMMANDS[] = {
    {"add", "bring someone into the fight", MENU_COMBATANT, .params = ADD_PARAMS, .run = run_add},
    {"copy", "add another just like them, unhurt", MENU_COMBATANT, .params = COPY_PARAMS, .run = run_copy},
    {"remove", "take someone out of the fight", MENU_COMBATANT, .params = REMOVE_PARAMS,
     .borrows = BORROWS_ROUND, .run = run_remove},
    {0},
};
