/* Sealing a save by hand. It follows shieldwall(5) and not the program, so it holds the format to the manual.
 */
#pragma once

#include "base/buffer.h"

/* Rewrites the checksum of every seal to fit the document before it. */
void forge_seals(struct buffer *save);
