/* YAML text, to and from trees of values. */
#pragma once

#include "base/buffer.h"
#include "base/node.h"

/* Reads one document as people type and save it, in UTF-8, UTF-16 or Windows-1252. Aliases and `<<` are
 * resolved, and text is composed (NFC). Returns NULL after reporting an error; an empty document is
 * NODE_NULL. `file` names it in places, and must outlive the tree. */
const struct node *yaml_read(struct arena *arena, const char *file, const char *bytes, size_t length,
                             struct diagnostics *diagnostics);

/* Appends one document in UTF-8, laid out for people to edit. Text stays text for any reader of YAML. */
void yaml_write(struct buffer *out, const struct node *root);
