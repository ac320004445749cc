/* Whole files, in and out. */
#pragma once

#include "base/buffer.h"
#include "base/diag.h"

#define ENCOUNTER_BYTES_MAX ((size_t)16 << 20)
#define SAVE_BYTES_MAX ((size_t)256 << 20)

/* Appends the file, or standard input for "-". Returns false after reporting an error, such as a file of more
 * than `limit` bytes. */
bool file_read(const char *path, size_t limit, struct buffer *out, struct diagnostics *diagnostics);

enum overwrite { KEEP_EXISTING, OVERWRITE };
enum written { WRITTEN, WRITE_EXISTS, WRITE_FAILED };

/* Writes all of it or nothing, and syncs it. WRITE_FAILED is reported; WRITE_EXISTS is for the caller. */
enum written file_write(const char *path, const char *bytes, size_t length, enum overwrite overwrite,
                        struct diagnostics *diagnostics);
