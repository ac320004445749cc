/* A unit's keys, and what follows from them. */
#include "base/match.h"
#include "base/number.h"
#include "rules/norsca/unit.h"

#include <string.h>

const char *const UNIT_SPECIAL_NAMES[SPECIALS + 1] = {"stubborn", "frenzy",   "scout",   "character",
                                                      "general",  "ballista", "catapult"};
const char *const UNIT_SHAPE_NAMES[] = {"ranks", "wedge", NULL};
const char *const UNIT_FACE_NAMES[FACES + 1] = {"front", "left", "right", "rear"};

static const char *const SHAPE_SYNONYMS[] = {"svynfylking", "wedge", "swine array", "wedge", "regular",
                                             "ranks",       "block", "ranks",       NULL};
static const char *const SAVE_NAMES[] = {"none", "1+", "2+", "3+", "4+", "5+", "6+", NULL};
static const char *const SAVE_SYNONYMS[] = {"0",    "none", "7",  "none", "7+", "none", "-",
                                            "none", "1",    "1+", "2",    "2+", "3",    "3+",
                                            "4",    "4+",   "5",  "5+",   "6",  "6+",   NULL};

/* One item may hold several, as `set U special=stubborn,frenzy` does. */
static void read_special_words(struct reading *reading, const struct node *item, unsigned *special)
{
    char *words = arena_strdup(reading->scratch, item->text ? item->text : "");
    char *rest = NULL;
    for (char *word = strtok_r(words, ", []", &rest); word; word = strtok_r(NULL, ", []", &rest)) {
        int index = word_index(UNIT_SPECIAL_NAMES, key_equal(word, "frenzied") ? "frenzy" : word);
        if (index >= 0)
            *special |= 1U << index;
        else if (!key_equal(word, "none"))
            (reading->strict ? diag_error : diag_warn)(
                reading->diagnostics, item->place, "the special rule \"%s\" is not known; it can be %s", word,
                word_choices(reading->scratch, UNIT_SPECIAL_NAMES));
    }
}

static bool read_special(struct reading *reading, const struct node *node, void *value)
{
    if (node->kind == NODE_MAP) {
        diag_error(reading->diagnostics, node->place, "special should be a list, such as [stubborn, frenzy]");
        return false;
    }
    int errors = reading->diagnostics->errors;
    unsigned special = 0;
    read_special_words(reading, node, &special);
    EACH_CHILD (item, node)
        read_special_words(reading, item, &special);
    *(unsigned *)value = special;
    return reading->diagnostics->errors == errors;
}

static struct node *write_special(const struct writing *writing, const void *value)
{
    unsigned special = *(const unsigned *)value;
    if (!special)
        return NULL;
    struct node *list = node_new(writing->arena, NODE_LIST);
    for (int i = 0; i < SPECIALS; i++)
        if (special >> i & 1U)
            node_append(list, node_text(writing->arena, UNIT_SPECIAL_NAMES[i]));
    return list;
}

static const struct codec SPECIAL_CODEC = {sizeof(unsigned), read_special, write_special};

static const struct field MISSILE_FIELDS[] = {
    {"range", FIELD_NUMBER, offsetof(struct missile, range), 0, 1000, .help = "in inches"},
    {"s", FIELD_NUMBER, offsetof(struct missile, s), 1, PROFILE_MAX, UNSET, .also = "strength",
     .help = "its strength; 3 when left out"},
    {0},
};

static const struct schema MISSILE_SCHEMA = {"missile", sizeof(struct missile), MISSILE_FIELDS, "range"};

static const struct field CONTACT_FIELDS[] = {
    {"enemy", FIELD_COMBATANT, offsetof(struct contact, enemy)},
    {"face", FIELD_WORD, offsetof(struct contact, face), .words = UNIT_FACE_NAMES},
    {"theirs", FIELD_WORD, offsetof(struct contact, theirs), .words = UNIT_FACE_NAMES},
    {"lapping", FIELD_NUMBER, offsetof(struct contact, lapping)},
    {"spent", FIELD_NUMBER, offsetof(struct contact, spent)},
    {"slain", FIELD_NUMBER, offsetof(struct contact, slain)},
    {0},
};

static const struct schema CONTACT_SCHEMA = {"contact", sizeof(struct contact), CONTACT_FIELDS};

static const struct field DOINGS_FIELDS[] = {
    {"moved", FIELD_NUMBER, offsetof(struct doings, moved), 0, MOVED_MAX},
    {"stirred", FIELD_FLAG, offsetof(struct doings, stirred)},
    {"marched", FIELD_FLAG, offsetof(struct doings, marched)},
    {"charged", FIELD_FLAG, offsetof(struct doings, charged)},
    {"shot", FIELD_FLAG, offsetof(struct doings, shot)},
    {"shot-down", FIELD_NUMBER, offsetof(struct doings, shot_down)},
    {"broke", FIELD_FLAG, offsetof(struct doings, broke)},
    {"tried-rally", FIELD_FLAG, offsetof(struct doings, tried_rally)},
    {"spent", FIELD_NUMBER, offsetof(struct doings, spent)},
    {"wounds", FIELD_NUMBER, offsetof(struct doings, wounds)},
    {"resolved", FIELD_FLAG, offsetof(struct doings, resolved)},
    {"won", FIELD_FLAG, offsetof(struct doings, won)},
    {0},
};

static const struct schema DOINGS_SCHEMA = {"round", sizeof(struct doings), DOINGS_FIELDS};

#define AT(member) offsetof(struct unit, member)

static const struct field UNIT_FIELDS[] = {
    {"models", FIELD_ROLLED, AT(models), 1, MODELS_MAX, UNSET, FIELD_BASIC, .help = "how many at the start"},
    {"shape", FIELD_WORD, AT(shape), .flags = FIELD_BASIC, .words = UNIT_SHAPE_NAMES,
     .synonyms = SHAPE_SYNONYMS, .help = "regular ranks, or the Svynfylking"},
    {"width", FIELD_NUMBER, AT(width), 1, MODELS_MAX, UNSET, FIELD_BASIC, "frontage",
     .help = "models in a regular rank"},
    {"m", FIELD_NUMBER, AT(m), 0, 30, 4, 0, "move movement", .help = "movement, in inches"},
    {"ws", FIELD_NUMBER, AT(ws), 0, PROFILE_MAX, 3, FIELD_BASIC, "weapon-skill", .help = "weapon skill"},
    {"bs", FIELD_NUMBER, AT(bs), 0, PROFILE_MAX, 3, 0, "ballistic-skill", .help = "ballistic skill"},
    {"s", FIELD_NUMBER, AT(s), 0, PROFILE_MAX, 3, FIELD_BASIC, "strength", .help = "strength"},
    {"t", FIELD_NUMBER, AT(t), 0, PROFILE_MAX, 3, FIELD_BASIC, "toughness", .help = "toughness"},
    {"w", FIELD_NUMBER, AT(w), 1, 100, 1, FIELD_BASIC, "wounds", .help = "wounds of one model"},
    {"i", FIELD_NUMBER, AT(i), 0, PROFILE_MAX, 3, FIELD_BASIC, "initiative", .help = "initiative"},
    {"a", FIELD_NUMBER, AT(a), 0, PROFILE_MAX, 1, FIELD_BASIC, "attacks", .help = "attacks of one model"},
    {"ld", FIELD_NUMBER, AT(ld), 0, 12, 7, FIELD_BASIC, "leadership", .help = "leadership"},
    {"save", FIELD_WORD, AT(save), .flags = FIELD_BASIC, .also = "sv armour-save armor-save",
     .words = SAVE_NAMES, .synonyms = SAVE_SYNONYMS, .help = "armour save"},
    {"base", FIELD_NUMBER, AT(base), 1, 500, 25, .help = "a model's base, in millimetres"},
    {"standard", FIELD_FLAG, AT(standard), .also = "banner", .help = "carries a standard"},
    {"missile", FIELD_RECORD, AT(missile), .schema = &MISSILE_SCHEMA},
    {"special", FIELD_CUSTOM, AT(special), .codec = &SPECIAL_CODEC, .help = "stubborn, frenzy, scout, ..."},
    {"joins", FIELD_COMBATANT, AT(joins), .flags = FIELD_PLAY, .help = "the unit that a character leads"},
    {"general", FIELD_COMBATANT, AT(general), .flags = FIELD_PLAY, .help = "who lends it leadership"},
    {"high-ground", FIELD_FLAG, AT(high_ground), .flags = FIELD_PLAY, .help = "fights from higher ground"},
    {"state", FIELD_WORD, AT(state), .flags = FIELD_PLAY, .words = WALL_STATE_NAMES,
     .help = "holding, or broken in flight"},
    {"characters", FIELD_IDS, AT(characters), .flags = FIELD_INTERNAL},
    {"contacts", FIELD_LIST, AT(contacts), .flags = FIELD_INTERNAL, .schema = &CONTACT_SCHEMA},
    {"this-round", FIELD_RECORD, AT(round), .flags = FIELD_INTERNAL, .schema = &DOINGS_SCHEMA},
    {0},
};

const struct schema UNIT_SCHEMA = {"unit", sizeof(struct unit), UNIT_FIELDS};

/* Hit points are wounds in all, so they stand in for `models` when only they are stated. */
static void count_models(struct reading *reading, struct combatant *combatant, const struct combatant *before)
{
    struct unit *unit = (struct unit *)combatant->part;
    int stated = before && before->max_hp == combatant->max_hp ? UNSET : combatant->max_hp;
    bool recount = unit->models == UNSET || (before && unit_of(before)->models == unit->models);
    if (stated != UNSET && recount)
        unit->models = clamp(((long long)stated + unit->w - 1) / unit->w, 1, MODELS_MAX);
    else if (unit->models == UNSET)
        unit->models = 1;
    combatant->max_hp = unit->models * unit->w;
    if (stated != UNSET && stated != combatant->max_hp)
        diag_warn(reading->diagnostics, reading->place,
                  "%s has %d wounds in all (models × w), so hp is not %d; change `models` or `w` instead",
                  combatant->name, combatant->max_hp, stated);
}

void unit_complete(struct reading *reading, struct combatant *combatant, const struct combatant *before)
{
    struct unit *unit = (struct unit *)combatant->part;
    count_models(reading, combatant, before);
    combatant->hurt = clamp(combatant->hurt, 0, combatant->max_hp);
    if (!before && hit_points(combatant) == 0)
        combatant->status = STATUS_DEAD;
    if (!before && unit->missile.range == 0 && unit->missile.s != UNSET)
        diag_warn(reading->diagnostics, reading->place, "%s cannot shoot until its missile has a `range`",
                  combatant->name);
}

/* A save that has been edited by hand may hold what no command would leave. */
void unit_derive(struct fight *fight, struct combatant *combatant)
{
    (void)fight;
    struct unit *unit = (struct unit *)combatant->part;
    unit->models = max_int(unit->models, 1);
    combatant->max_hp = unit->models * unit->w;
    unit->characters.count = min_int(unit->characters.count, CHARACTERS_MAX);
    unit->contacts.count = min_int(unit->contacts.count, CONTACTS_MAX);
    for (int i = 0; i < unit->contacts.count; i++)
        if (!unit->contacts.items[i].enemy)
            unit->contacts.count = i;
}

/* Why the character cannot be in that unit, or NULL. */
static const char *joining_fault(const struct combatant *character, const struct combatant *unit)
{
    if (unit == character)
        return "a character joins another unit";
    if (unit_of(unit)->joins)
        return "that is a character within a unit; name the unit";
    if (unit_of(character)->models > 1)
        return "only a character, of one model, joins a unit";
    if (!is_up(unit))
        return "that unit is dead";
    if (ids_find(unit_of(unit)->characters, character->id) < 0 &&
        unit_of(unit)->characters.count == CHARACTERS_MAX)
        return "it has as many characters as a unit can hold";
    return NULL;
}

void unit_review(struct reading *reading)
{
    struct fight *fight = reading->fight;
    EACH_COMBATANT (unit, fight)
        unit_close_ranks(fight, unit);
    EACH_COMBATANT (character, fight) {
        if (!unit_of(character)->joins || !is_up(character))
            continue;
        const struct combatant *unit = unit_host(fight, character);
        const char *fault = joining_fault(character, unit);
        if (fault)
            diag_error(reading->diagnostics, reading->place, "%s cannot join %s: %s", character->name,
                       unit->name, fault);
        else
            unit_admit(fight, unit, character);
    }
}
