/* A tree of values: what a YAML or JSON document holds, apart from either syntax.
 *
 * Nodes live in an arena. The constructors copy their text; keys are not copied and must outlive the node. */
#pragma once

#include "base/diag.h"

enum node_kind {
    NODE_NULL,
    NODE_TEXT,
    NODE_NUMBER, /* `text` is a number that needs no quotes. Readers of YAML give only NODE_TEXT. */
    NODE_FLAG,   /* `text` is "true" or "false" */
    NODE_LIST,
    NODE_MAP,
};

struct node {
    const char *key;  /* within a map; else NULL */
    const char *text; /* of a scalar; NULL for NODE_NULL, a list or a map */
    struct node *first, *last, *next;
    struct place place; /* of the value */
    int key_line, key_column;
    int count;
    unsigned char kind;
    bool merged; /* it came into its map by `<<`, and gives way to a later key of the same meaning */
    bool plain;  /* text that its file gave without quotes, and that goes back the same way */
};

/* `parent` may be NULL or a scalar, which has no children. */
#define EACH_CHILD(child, parent) \
    for (const struct node *child = node_first(parent); (child); (child) = (child)->next)

static inline const struct node *node_first(const struct node *parent)
{
    return parent ? parent->first : NULL;
}

struct node *node_new(struct arena *arena, enum node_kind kind);
/* A NULL text gives NODE_NULL. */
struct node *node_text(struct arena *arena, const char *text);
struct node *node_int(struct arena *arena, long long value);
struct node *node_hundredths(struct arena *arena, int hundredths);
struct node *node_real(struct arena *arena, double value);
struct node *node_flag(struct arena *arena, bool flag);

/* Both add at the end, and return the child, which must be in no other list or map. */
struct node *node_append(struct node *list, struct node *child);
struct node *node_put(struct node *map, const char *key, struct node *child);

/* The first child whose key is key_equal() to `key`, or NULL. `map` may be NULL or of any kind. */
const struct node *node_get(const struct node *map, const char *key);
/* That child's text, or NULL. */
const char *node_get_text(const struct node *map, const char *key);

struct place node_key_place(const struct node *node);

/* Whether it is NULL, NODE_NULL or empty text. */
bool node_is_blank(const struct node *node);

/* Scalars are compared by their text alone, and keys exactly and in order. NULL equals NODE_NULL. */
bool node_equal(const struct node *a, const struct node *b);

/* A copy of the node alone, sharing its children, that can go into another list or map. */
struct node *node_borrow(struct arena *arena, const struct node *node);

/* A deep copy that shares nothing with the original, keys included, and has no places. */
struct node *node_copy(struct arena *arena, const struct node *node);

/* On one line, for people: "sword, dagger" or "head: 5, default: 3". */
const char *node_summary(struct arena *arena, const struct node *node);
