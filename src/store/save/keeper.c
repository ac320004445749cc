#include "store/save/keeper.h"

#include "store/path.h"
#include "store/save/glance.h"
#include "store/save/places.h"

#include <errno.h>
#include <string.h>

static const char *cause(int error)
{
    switch (error) {
    case EEXIST:
        return "another program has changed it";
    case ENOENT:
        return "it is gone, or its folder is";
    case EFBIG:
        return "it has reached the limit of its size";
    default:
        return disk_error(error);
    }
}

static enum attached report(int error, const char *path, struct diagnostics *diagnostics)
{
    diag_error(diagnostics, (struct place){.file = path}, "cannot save here: %s%s", cause(error),
               error == EWOULDBLOCK ? "; close that one, or save under another name" : "");
    return error == EWOULDBLOCK ? ATTACH_BUSY : ATTACH_FAILED;
}

/* A copy, so that the save's own name never stands empty. */
static bool set_aside(const char *path, bool damaged, struct diagnostics *diagnostics)
{
    struct arena arena = {0};
    struct buffer text = {0};
    const char *aside = place_aside(&arena, path, damaged ? "damaged" : "earlier");
    bool kept = file_read(path, SAVE_BYTES_MAX, &text, diagnostics) &&
                file_write(aside, text.bytes, text.length, KEEP_EXISTING, diagnostics) == WRITTEN;
    struct place place = {.file = path};
    if (!kept)
        diag_error(diagnostics, place, "cannot save here, since what it holds could not be set aside");
    else
        diag_warn(diagnostics, place, "the %s is kept as %s", damaged ? "original" : "earlier fight",
                  path_name(aside));
    if (kept && !damaged)
        place_remember(aside);
    buffer_free(&text);
    arena_free(&arena);
    return kept;
}

/* Returns whether what the file holds may now be replaced. */
static bool make_room(const char *path, struct diagnostics *diagnostics)
{
    struct arena arena = {0};
    enum holding holds = glance_at(path, &arena).holds;
    arena_free(&arena);
    if (holds == HOLDS_FIGHT || holds == HOLDS_REMAINS)
        return set_aside(path, holds == HOLDS_REMAINS, diagnostics);
    if (holds == HOLDS_NOTHING || holds == HOLDS_START)
        return true;
    diag_error(diagnostics, (struct place){.file = path},
               "cannot save here: this file is %s, so it is left as it is; save under another name",
               holds == HOLDS_NEWER ? "from a newer version of shieldwall" : "not a save");
    return false;
}

/* The folders under $XDG_STATE_HOME are ours to make; the user's are not. */
static int claim(struct savefile *file, const char *path)
{
    struct arena arena = {0};
    if (strcmp(path_folder(&arena, path), path_in_state(&arena, "saves")) == 0)
        path_prepare(path);
    arena_free(&arena);
    return savefile_claim(file, path);
}

static bool go_on_in_origin(struct savefile *file, const struct origin *origin,
                            struct diagnostics *diagnostics)
{
    file->written = origin->verbatim;
    return origin->intact || set_aside(file->path, true, diagnostics);
}

enum attached keeper_attach(struct keeper *keeper, const char *path, const struct origin *origin,
                            const struct journal *journal, struct diagnostics *diagnostics)
{
    struct savefile *home = &keeper->home;
    int error = claim(home, path);
    bool is_origin = stamp_equal(origin->stamp, error ? disk_stamp(path) : home->stamp);
    bool busy = error == EWOULDBLOCK;
    /* A save that cannot be written can still be resumed: the fight moves, and leaves it as it is. */
    bool resumed = is_origin && journal->entries == origin->entries && !busy;
    struct diagnostics found = {0};
    enum attached attached = ATTACHED;
    if (error) {
        attached = resumed ? ATTACHED : report(error, path, &found);
    } else if (!(is_origin ? go_on_in_origin(home, origin, &found) : make_room(path, &found))) {
        savefile_unlock(home);
        attached = resumed ? ATTACHED : ATTACH_FAILED;
    }
    keeper->safe = attached == ATTACHED;
    keeper->leave = keeper->safe ? KEEP_ANYWHERE : error && !busy ? KEEP_AT_HOME : KEEP_NOWHERE;
    if (!keeper->safe)
        buffer_printf(&keeper->trouble, "%s: %s", path_name(path), diag_first_error(&found)->message);
    if (!keeper->safe || !found.errors)
        diag_move(diagnostics, &found);
    diag_free(&found);
    return attached;
}

enum attached keeper_catch_up(struct keeper *keeper, const struct journal *journal,
                              struct diagnostics *diagnostics)
{
    keeper->leave = KEEP_AT_HOME;
    int error = keeper_update(keeper, journal);
    return error ? report(error, keeper->home.path, diagnostics) : ATTACHED;
}

enum attached keeper_move(struct keeper *keeper, const char *path, enum overwrite overwrite,
                          const struct journal *journal, struct diagnostics *diagnostics)
{
    if (keeper->home.locked && stamp_equal(keeper->home.stamp, disk_stamp(path))) {
        int error = keeper_update(keeper, journal);
        return error ? report(error, path, diagnostics) : ATTACHED;
    }
    if (keeper->home.locked && stamp_same_file(keeper->home.stamp, disk_stamp(path)))
        savefile_unlock(&keeper->home); /* it has been changed in place, and our own lock is in the way */
    if (overwrite == KEEP_EXISTING && path_is_file(path)) {
        diag_error(diagnostics, (struct place){.file = path}, "there is a file of this name already");
        return ATTACH_EXISTS;
    }
    struct savefile file;
    int error = claim(&file, path);
    if (!error && overwrite == KEEP_EXISTING && file.stamp.size > 0)
        error = EEXIST;
    if (!error)
        error = savefile_keep(&file, &journal->text);
    if (error) {
        savefile_release(&file, false);
        return report(error, path, diagnostics);
    }
    keeper_release(keeper, false);
    *keeper = (struct keeper){.home = file, .leave = KEEP_ANYWHERE};
    keeper_update(keeper, journal);
    return ATTACHED;
}

static bool take_refuge(struct keeper *keeper, const struct buffer *text)
{
    struct savefile *refuge = &keeper->refuge;
    if (refuge->path && savefile_keep(refuge, text) == 0)
        return true;
    if (refuge->locked)
        return false;
    struct arena arena = {0};
    struct diagnostics ignored = {0};
    savefile_release(refuge, false);
    bool ready =
        claim(refuge, place_of_refuge(&arena, keeper->home.path)) == 0 && make_room(refuge->path, &ignored);
    if (!ready) {
        savefile_release(refuge, false);
        ready =
            claim(refuge, place_for_title(&arena, path_stem(&arena, path_name(keeper->home.path)))) == 0 &&
            refuge->stamp.size == 0;
    }
    if (!ready)
        savefile_release(refuge, false);
    diag_free(&ignored);
    arena_free(&arena);
    return ready && savefile_keep(refuge, text) == 0;
}

/* News that the file was written again stays until the next command, so that the GM has time to see it. */
static void tell_of_trouble(struct keeper *keeper, int error, int entries)
{
    struct savefile *home = &keeper->home;
    struct buffer *trouble = &keeper->trouble;
    bool restored = !error && home->restored;
    if (!error && !restored && keeper->news_at == entries + 1)
        return;
    buffer_truncate(trouble, 0);
    if (error)
        buffer_printf(trouble, "%s cannot be written: %s", path_name(home->path), cause(error));
    if (restored) {
        buffer_printf(trouble, "%s had been removed or cut short, and is written again",
                      path_name(home->path));
        home->restored = false;
    }
    keeper->news_at = restored ? entries + 1 : 0;
}

int keeper_update(struct keeper *keeper, const struct journal *journal)
{
    if (keeper->leave == KEEP_NOWHERE)
        return EPERM;
    int error = savefile_keep(&keeper->home, &journal->text);
    bool away = error && keeper->leave == KEEP_ANYWHERE && take_refuge(keeper, &journal->text);
    if (!error) {
        savefile_release(&keeper->refuge, true);
        keeper->leave = KEEP_ANYWHERE;
    }
    keeper->listed &= away == keeper->away;
    keeper->away = away;
    keeper->safe = !error || away;
    tell_of_trouble(keeper, error, journal->entries);
    if (keeper->safe && !keeper->listed && journal->entries > 0) {
        place_remember(keeper_saving(keeper).path);
        keeper->listed = true;
    }
    return error;
}

struct saving keeper_saving(const struct keeper *keeper)
{
    return (struct saving){keeper->away ? keeper->refuge.path : keeper->home.path, keeper->safe,
                           keeper->trouble.length ? keeper->trouble.bytes : NULL};
}

void keeper_release(struct keeper *keeper, bool discard)
{
    savefile_release(&keeper->home, discard);
    savefile_release(&keeper->refuge, discard);
    buffer_free(&keeper->trouble);
    *keeper = (struct keeper){0};
}
