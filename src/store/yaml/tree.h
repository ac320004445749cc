/* From libyaml's events to a tree, within limits. */
#pragma once

#include "base/node.h"

/* What libyaml could not parse, in its own words. */
struct syntax_error {
    const char *problem; /* NULL if there was none */
    struct place place;
    const char *context; /* may be NULL */
    struct place context_place;
};

struct tree_source {
    const char *text; /* UTF-8 */
    size_t length;
    const char *file;
    bool typed; /* by a person: it may have aliases, `<<`, a key twice, or loose accents */
};

/* A mistake that can be passed over is reported, and the tree still returned. It is NULL after reporting that
 * a limit was passed, and after filling in `syntax`, which is for the caller to put into words. */
const struct node *tree_parse(struct arena *arena, const struct tree_source *source,
                              struct syntax_error *syntax, struct diagnostics *diagnostics);

/* Whether this text, without quotes, stands for no value. */
bool tree_is_null(const char *text);

/* The visible stand-in for a control character, which YAML cannot hold: ␛ for escape. */
#define CONTROL_PICTURE(control) (0x2400 + (control))
