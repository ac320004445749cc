#include "fight/offer.h"

#include "base/match.h"
#include "fight/line.h"
#include "fight/lookup.h"
#include "fight/muster.h"

#include <string.h>

static void add_list(struct words *words, const char *const *list)
{
    for (; list && *list; list++)
        words_add(words, *list);
}

static void add_combatants(struct words *words, const struct fight *fight, const char *prefix)
{
    EACH_COMBATANT (combatant, fight)
        words_add(words, arena_printf(words->arena, "%s%s", prefix, combatant->name));
}

static void add_formations(struct words *words, const struct fight *fight)
{
    EACH_FORMATION (formation, fight)
        words_add(words, formation->name);
}

static void add_free_formation_name(struct words *words, const struct fight *fight)
{
    const char *name = fight->game->walls->noun;
    for (int number = 2; formation_named(fight, name, words->arena); number++)
        name = arena_printf(words->arena, "%s %d", fight->game->walls->noun, number);
    words_add(words, name);
}

struct words offer_words(const struct fight *fight, const char *topic, const struct combatant *who,
                         struct arena *arena)
{
    const struct game *game = fight->game;
    struct words words = {.arena = arena};
    if (!topic)
        return words;
    if (strcmp(topic, "entry") == 0) {
        EACH_CHILD (entry, library_shelf(fight, "combatants")) {
            if (node_get_text(entry, "name"))
                words_add(&words, node_get_text(entry, "name"));
        }
    } else if (strcmp(topic, "condition") == 0) {
        for (const struct known_condition *known = game->conditions; known && known->label; known++)
            words_add(&words, known->label);
    } else if (strcmp(topic, "own-condition") == 0) {
        for (int i = 0; who && i < who->conditions.count; i++)
            words_add(&words, who->conditions.items[i].label);
    } else if (strcmp(topic, "side") == 0) {
        for (int team = 0; team < fight->side_count; team++)
            words_add(&words, fight->sides[team]);
    } else if (strcmp(topic, "turn") == 0) {
        add_combatants(&words, fight, "start:");
        add_combatants(&words, fight, "end:");
    } else if (strcmp(topic, "record") == 0) {
        add_combatants(&words, fight, "");
        add_formations(&words, fight);
        words_add(&words, "fight");
    } else if (strcmp(topic, "new-formation") == 0 && game->walls) {
        add_free_formation_name(&words, fight);
    } else if (game->offer) {
        game->offer(fight, topic, who, &words);
    }
    return words;
}

/* What a line says before the word that is being finished. */
struct context {
    const struct fight *fight;
    const struct command *command;
    const struct param *param; /* the positional one that comes next, or NULL */
    const char *subject;       /* its first argument, or NULL */
    const struct combatant *who;
};

static void add_values(struct words *words, const struct context *context, const struct param *param)
{
    static const char *const FLAGS[] = {"yes", "no", NULL};
    enum param_kind kind = param->kind;
    if (kind == PARAM_FORMATION || kind == PARAM_EITHER)
        add_formations(words, context->fight);
    if (kind == PARAM_COMBATANT || kind == PARAM_GROUP || kind == PARAM_SEVERAL || kind == PARAM_RANKS ||
        kind == PARAM_EITHER)
        add_combatants(words, context->fight, "");
    add_list(words, kind == PARAM_FLAG ? FLAGS : param->words);
    struct words offered = offer_words(context->fight, param->topic, context->who, words->arena);
    for (int i = 0; i < offered.count; i++)
        words_add(words, offered.items[i]);
}

/* The rows of the record that the command's KEY=VALUE settings are about. */
static struct settings settings_of(const struct context *context, const struct param *param,
                                   struct arena *arena)
{
    const struct fight *fight = context->fight;
    enum record_kind kind = param->topic ? RECORD_FORMATION : RECORD_COMBATANT;
    const void *record = NULL;
    const char *first_topic = context->command->params[0].topic;
    const struct combatant *combatant = NULL;
    const struct formation *formation = NULL;
    const char *problem = NULL;
    if (first_topic && strcmp(first_topic, "record") == 0 && context->subject &&
        lookup_subject(fight, context->subject, &combatant, &formation, arena, &problem)) {
        kind = combatant ? RECORD_COMBATANT : formation ? RECORD_FORMATION : RECORD_SCENE;
        record = fight->records[kind].items[combatant ? combatant->id : formation ? formation->id : 1];
    }
    const struct schema *schema = &fight->records[kind].schema;
    if (!record) {
        void *blank = arena_alloc(arena, schema->size);
        record_reset(schema, blank);
        record = blank;
    }
    return record_settings(fight, arena, schema, record);
}

static void add_key(struct words *keys, const char *key)
{
    bool wants_more = *key && key[strlen(key) - 1] == '.';
    words_add(keys,
              arena_printf(keys->arena, "%s%s", command_quote(keys->arena, key), wants_more ? "" : "="));
}

/* With no `key`, adds the keys of the settings; with one, the values that it takes. */
static void add_settings(struct words *words, const struct context *context, const struct param *param,
                         const char *key)
{
    if (param->topic && strcmp(param->topic, "roll") == 0) {
        for (const char *const *roll = context->fight->game->rolls; !key && roll && *roll; roll++)
            add_key(words, *roll);
        return;
    }
    struct settings settings = settings_of(context, param, words->arena);
    for (int i = 0; i < settings.count; i++) {
        if (!key)
            add_key(words, settings.items[i].path);
        else if (key_equal(key, settings.items[i].path))
            add_list(words, settings.items[i].field->words);
    }
}

/* The same for all that is written name=value. */
static void add_named(struct words *words, const struct context *context, const char *key)
{
    for (const struct param *param = context->command->params; param && param->name; param++) {
        if (param->kind == PARAM_SETTINGS)
            add_settings(words, context, param, key);
        else if ((param->flags & PARAM_NAMED) && !key)
            add_key(words, param->name);
        else if ((param->flags & PARAM_NAMED) && key_equal(param->name, key))
            add_values(words, context, param);
    }
    for (const char *const *name = command_questions(context->fight->game, context->command, words->arena);
         !key && *name; name++)
        add_key(words, *name);
}

static void take_word(struct context *context, const struct word *word, struct arena *arena)
{
    const struct param *param = context->param;
    if (word->key || !param)
        return;
    const char *problem = NULL;
    if (!context->subject) {
        context->subject = word->text;
        context->who = lookup_combatant(context->fight, word->text, arena, &problem);
    }
    if (param->kind != PARAM_SEVERAL && param->kind != PARAM_RANKS && param->kind != PARAM_REST)
        context->param = param_is_positional(param + 1) ? param + 1 : NULL;
}

static void keep_matches(struct words *matches, const struct words *candidates, const char *typed, bool quote)
{
    struct arena *arena = matches->arena;
    const char *prefix = name_fold(arena, typed);
    for (int i = 0; i < candidates->count; i++)
        if (strncmp(name_fold(arena, candidates->items[i]), prefix, strlen(prefix)) == 0)
            words_add(matches, quote ? command_quote(arena, candidates->items[i]) : candidates->items[i]);
}

struct completions offer_completions(const struct fight *fight, const char *line, struct arena *arena)
{
    struct context context = {fight};
    struct word word;
    int index = 0;
    for (size_t at = 0; line_next(arena, line, &at, &word) && line[at]; index++) {
        if (index == 0) {
            context.command =
                command_find(fight->game, arena_strndup(arena, word.text, strcspn(word.text, "!")));
            const struct param *first = context.command ? context.command->params : NULL;
            context.param = first && param_is_positional(first) ? first : NULL;
        } else {
            take_word(&context, &word, arena);
        }
    }
    struct words values = {.arena = arena};
    struct words keys = {.arena = arena};
    if (index == 0) {
        struct commands commands = command_list(fight->game, arena);
        for (int i = 0; i < commands.count; i++)
            words_add(&values, commands.items[i]->verb);
    } else if (context.command && word.key) {
        add_named(&values, &context, word.key);
    } else if (context.command) {
        if (context.param)
            add_values(&values, &context, context.param);
        if (!context.param || (context.param->flags & PARAM_OPTIONAL) || context.param->kind == PARAM_RANKS)
            add_named(&keys, &context, NULL);
    }
    struct completions completions = {word.value_start, {.arena = arena}, context.command};
    keep_matches(&completions.words, &values, word.text, true);
    keep_matches(&completions.words, &keys, word.text, false);
    return completions;
}
