/* Trees of values, as JSON. */
#pragma once

#include "base/buffer.h"
#include "base/node.h"

/* Appends it indented, with a closing newline. No control character is left to reach a terminal. */
void json_write(struct buffer *out, const struct node *root);
