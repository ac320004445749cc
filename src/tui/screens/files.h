/* Asking for a file: one that is there, or a name for a new one. */
#pragma once

#include "store/file.h"
#include "store/path.h"
#include "tui/kit/terminal.h"

/* Browses from the working folder. Returns a path in the arena, or NULL if it is cancelled. */
const char *files_pick(struct terminal *terminal, struct arena *arena, const char *title);

struct file_request {
    const char *title;
    const char *question;
    const char *proposal; /* a name for it */
    const char *ending;   /* ".yaml", for a name that is typed without one */
    enum written (*write)(void *context, const char *path, enum overwrite overwrite,
                          struct diagnostics *diagnostics);
    void *context;
};

/* Asks where, and writes. A file that is there is replaced only if the GM says so, and after a failure it
 * asks again. Returns the path, in the arena, or NULL if it is cancelled. */
const char *files_save(struct terminal *terminal, struct arena *arena, const struct file_request *request);
