/* Keeps a journal on disk, whatever befalls its file.
 *
 * While the save's own file cannot be written, or is no longer ours, the whole journal goes to a refuge under
 * $XDG_STATE_HOME. Every update tries home first, and the refuge is removed once home has caught up. Nothing
 * that holds a command which the journal lacks is ever overwritten. A zeroed struct keeper keeps nothing. */
#pragma once

#include "store/save/journal.h"
#include "store/save/savefile.h"
#include "store/session.h"

/* The save that a journal was read from. */
struct origin {
    struct stamp stamp; /* zeroed if it came from no save */
    bool intact;        /* the journal lacks nothing of it */
    size_t verbatim;    /* its size, if the journal's text starts with exactly its bytes; else 0 */
    int entries;
};

struct keeper {
    struct savefile home, refuge;
    enum { KEEP_NOWHERE, KEEP_AT_HOME, KEEP_ANYWHERE } leave;
    bool safe;
    bool away;   /* in the refuge */
    bool listed; /* among the recent saves, where it is now */
    struct buffer trouble;
    int news_at; /* if the trouble is past: one more than the entries that the journal had then */
};

/* As session_attach(). It writes nothing to the save, which is left to the next update. */
enum attached keeper_attach(struct keeper *keeper, const char *path, const struct origin *origin,
                            const struct journal *journal, struct diagnostics *diagnostics);

/* An update that is part of attaching: the journal goes to the file that was named, or the failure is
 * reported.
 */
enum attached keeper_catch_up(struct keeper *keeper, const struct journal *journal,
                              struct diagnostics *diagnostics);

/* As session_save_as(). After a failure the keeper is as it was. */
enum attached keeper_move(struct keeper *keeper, const char *path, enum overwrite overwrite,
                          const struct journal *journal, struct diagnostics *diagnostics);

/* Puts all of the journal on disk if it can. Returns 0 if that was at home, and else why not, as an errno. */
int keeper_update(struct keeper *keeper, const struct journal *journal);

struct saving keeper_saving(const struct keeper *keeper);

/* Leaves it zeroed. */
void keeper_release(struct keeper *keeper, bool discard);
