#include "fight/records.h"

#include "base/number.h"
#include "fight/reader.h"

#include <string.h>

const char *const STATUS_NAMES[] = {"up", "down", "dead", NULL};
const char *const FACING_NAMES[] = {"north", "east", "south", "west", NULL};
static const char *const ENDING_NAMES[] = {"never", "round", "turn-start", "turn-end", "this-turn", NULL};

#define AT(member) offsetof(struct condition, member)
static const struct field CONDITION_FIELDS[] = {
    {"label", FIELD_TEXT, AT(label), .max = NAME_BYTES_MAX, .also = "name"},
    {"modifiers", FIELD_SCORES, AT(modifiers), -MODIFIER_MAX, MODIFIER_MAX, .help = "to each kind of roll"},
    {"ends", FIELD_WORD, AT(ends), .flags = FIELD_INTERNAL, .words = ENDING_NAMES},
    {"round", FIELD_NUMBER, AT(round), .flags = FIELD_INTERNAL},
    {"whose", FIELD_COMBATANT, AT(whose), .flags = FIELD_INTERNAL},
    {"kept", FIELD_KEPT, AT(kept)},
    {0},
};
#undef AT

static const struct schema CONDITION = {"condition", sizeof(struct condition), CONDITION_FIELDS, "label"};

#define AT(member) offsetof(struct combatant, member)
static const struct field COMBATANT_FIELDS[] = {
    {"name", FIELD_TEXT, AT(name), .max = NAME_BYTES_MAX, .flags = FIELD_BASIC, .help = "what to call them"},
    {"like", FIELD_RESERVED},
    {"count", FIELD_RESERVED},
    {"side", FIELD_TEXT, AT(side), .max = NAME_BYTES_MAX, .flags = FIELD_BASIC, .also = "team",
     .help = "whom they fight for"},
    {"player", FIELD_FLAG, AT(player), .flags = FIELD_BASIC, .also = "pc",
     .help = "the table rolls their dice"},
    {"hp", FIELD_ROLLED, AT(max_hp), .fallback = UNSET, .flags = FIELD_BASIC,
     .also = "hit-points max-hp max-hit-points", .help = "hit points when unhurt"},
    /* The game's fields go here. */
    {"hurt", FIELD_NUMBER, AT(hurt), .flags = FIELD_PLAY, .help = "hit points lost"},
    {"status", FIELD_WORD, AT(status), .flags = FIELD_PLAY, .words = STATUS_NAMES},
    {"hidden", FIELD_FLAG, AT(hidden), .flags = FIELD_PLAY, .help = "from the players' view"},
    {"conditions", FIELD_LIST, AT(conditions), .flags = FIELD_PLAY, .also = "condition",
     .schema = &CONDITION},
    {"notes", FIELD_TEXT, AT(notes), .also = "note", .help = "for the GM's eyes"},
    {"gone", FIELD_FLAG, AT(gone), .flags = FIELD_INTERNAL},
    {"awaited", FIELD_FLAG, AT(awaited), .flags = FIELD_INTERNAL},
    {"opponent", FIELD_COMBATANT, AT(opponent), .flags = FIELD_INTERNAL},
    {"acted", FIELD_NUMBER, AT(acted), .flags = FIELD_INTERNAL},
    {"reached", FIELD_NUMBER, AT(reached), .flags = FIELD_INTERNAL},
    {"delayed", FIELD_NUMBER, AT(delayed), .flags = FIELD_INTERNAL},
    {"delayed-to", FIELD_NUMBER, AT(delayed_to), -NUMBER_MAX, NUMBER_MAX, .flags = FIELD_INTERNAL},
    {"kept", FIELD_KEPT, AT(kept)},
    {0},
};
#undef AT

static bool is_list_of_lists(const struct node *node)
{
    EACH_CHILD (child, node) {
        if (child->kind == NODE_LIST || (child->text && strchr(child->text, ',')))
            return true;
    }
    return false;
}

/* A plain list of names is a single rank. */
static bool read_ranks(struct reading *reading, const struct node *node, void *value)
{
    bool several = is_list_of_lists(node);
    struct ids *ranks = arena_alloc(&reading->fight->arena, sizeof *ranks * (size_t)(node->count + 1));
    int count = 0;
    bool good = true;
    for (const struct node *rank = several ? node->first : node; rank; rank = several ? rank->next : NULL) {
        good &= read_ids(reading, rank, &ranks[count]);
        count += ranks[count].count > 0;
    }
    *(struct grid *)value = (struct grid){ranks, count};
    return good;
}

static struct node *write_ranks(const struct writing *writing, const void *value)
{
    static const struct field RANK = {"rank", FIELD_IDS};
    const struct grid *ranks = value;
    struct node *list = node_new(writing->arena, NODE_LIST);
    for (int i = 0; i < ranks->count; i++) {
        struct node *rank = field_write(writing, &RANK, &ranks->items[i]);
        if (rank)
            node_append(list, rank);
    }
    return list->count > 0 ? list : NULL;
}

static const struct codec RANKS = {sizeof(struct grid), read_ranks, write_ranks};

#define AT(member) offsetof(struct formation, member)
static const struct field FORMATION_FIELDS[] = {
    {"name", FIELD_TEXT, AT(name), .max = NAME_BYTES_MAX},
    {"leader", FIELD_COMBATANT, AT(leader), .flags = FIELD_FIXED},
    {"facing", FIELD_WORD, AT(facing), .words = FACING_NAMES},
    {"ranks", FIELD_CUSTOM, AT(ranks), .flags = FIELD_FIXED, .also = "rank members", .codec = &RANKS},
    /* The game's fields go here. */
    {"state", FIELD_WORD, AT(state), .flags = FIELD_PLAY | FIELD_FIXED, .words = WALL_STATE_NAMES},
    {"advanced", FIELD_NUMBER, AT(advanced), -NUMBER_MAX, NUMBER_MAX, .flags = FIELD_PLAY,
     .help = "ground gained"},
    {"notes", FIELD_TEXT, AT(notes), .also = "note"},
    {"gone", FIELD_FLAG, AT(gone), .flags = FIELD_INTERNAL},
    {"manoeuvred", FIELD_NUMBER, AT(manoeuvred), .flags = FIELD_INTERNAL},
    {"broke", FIELD_NUMBER, AT(broke), .flags = FIELD_INTERNAL},
    {"kept", FIELD_KEPT, AT(kept)},
    {0},
};
#undef AT

#define AT(member) offsetof(struct scene, member)
static const struct field SCENE_FIELDS[] = {
    {"shieldwall", FIELD_RESERVED},
    {"rules", FIELD_RESERVED},
    {"combatants", FIELD_RESERVED},
    {"formations", FIELD_RESERVED},
    {"title", FIELD_TEXT, AT(title), .help = "what to call this fight"},
    {"notes", FIELD_TEXT, AT(notes), .also = "note", .help = "shown as the fight opens"},
    /* The game's fields go here. */
    {"round", FIELD_NUMBER, AT(round), 1, ROUND_MAX, 1, .flags = FIELD_PLAY | FIELD_FIXED},
    {"turn", FIELD_COMBATANT, AT(turn), .flags = FIELD_INTERNAL},
    {"kept", FIELD_KEPT, AT(kept)},
    {0},
};
#undef AT

/* The sizes stop where the game's part starts. */
static const struct schema ENGINE[RECORD_KINDS] = {
    [RECORD_SCENE] = {"encounter", offsetof(struct scene, part), SCENE_FIELDS},
    [RECORD_COMBATANT] = {"combatant", offsetof(struct combatant, part), COMBATANT_FIELDS, "name"},
    [RECORD_FORMATION] = {"formation", offsetof(struct formation, part), FORMATION_FIELDS, "name"},
};

struct table {
    struct arena *arena;
    struct field *fields;
    int count;
};

static struct field *add_field(struct table *table, struct field field)
{
    table->fields = arena_grow(table->arena, table->fields, table->count, sizeof field);
    table->fields[table->count] = field;
    return &table->fields[table->count++];
}

static void add_engine_field(struct table *table, const struct field *field, const struct schema *part)
{
    if (!part || !field_find(part, field->key, AS_SAVED))
        add_field(table, *field);
}

/* The game's fields come after what names a record and before what happens to it in play, which is the order
 * in which a person would write them. */
struct schema records_schema(const struct game *game, enum record_kind kind, struct arena *arena)
{
    const struct schema *part = game->parts[kind];
    struct schema schema = ENGINE[kind];
    struct table table = {.arena = arena};
    const struct field *field = schema.fields;
    for (; !(field->flags & FIELD_PLAY); field++)
        add_engine_field(&table, field, part);
    for (const struct field *own = part ? part->fields : NULL; own && own->key; own++)
        add_field(&table, *own)->offset += schema.size;
    for (; field->key; field++)
        add_engine_field(&table, field, part);
    add_field(&table, (struct field){0});
    schema.fields = table.fields;
    schema.size += part ? part->size : 0;
    return schema;
}

void records_complete(struct reading *reading, enum record_kind kind, void *record)
{
    const struct schema *part = reading->fight->game->parts[kind];
    if (part)
        record_complete(reading, part, (char *)record + ENGINE[kind].size);
}
