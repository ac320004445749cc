#include "store/save/places.h"

#include "base/number.h"
#include "base/text.h"
#include "store/path.h"
#include "store/save/glance.h"
#include "store/session.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#define RECENT_MAX 40
#define SLUG_MAX 40
#define QUICK_SAVE_BYTES (1 << 20) /* a longer one would hold up a menu while it was read */

/* "the-ford-at-hvita" */
static const char *slug(struct arena *arena, const char *title)
{
    struct buffer words = {0};
    bool gap = false;
    for (const char *at = text_ascii(arena, title); *at && words.length < SLUG_MAX; at++) {
        bool is_letter = isalnum((unsigned char)*at);
        if (is_letter)
            buffer_printf(&words, "%s%c", gap && words.length ? "-" : "", tolower((unsigned char)*at));
        gap = !is_letter;
    }
    if (!words.length)
        buffer_add(&words, "fight");
    return buffer_finish(&words, arena);
}

const char *place_of_refuge(struct arena *arena, const char *home)
{
    struct buffer whole = {0};
    buffer_add(&whole, path_absolute(arena, home));
    const char *name =
        arena_printf(arena, "saves/%s.%s.save.yaml", slug(arena, path_stem(arena, path_name(home))),
                     journal_fingerprint(arena, &whole));
    buffer_free(&whole);
    return path_in_state(arena, name);
}

static bool goes_on_from(const char *later, const char *earlier)
{
    struct buffer whole = {0};
    struct buffer start = {0};
    struct diagnostics ignored = {0};
    bool goes_on = file_read(later, SAVE_BYTES_MAX, &whole, &ignored) &&
                   file_read(earlier, whole.length, &start, &ignored) && buffer_starts_with(&whole, &start);
    diag_free(&ignored);
    buffer_free(&start);
    buffer_free(&whole);
    return goes_on;
}

/* Times alone will not do, since a write that fails still counts as one. */
const char *place_of_latest(struct arena *arena, const char *home)
{
    const char *refuge = place_of_refuge(arena, home);
    struct stamp there = disk_stamp(refuge);
    bool moved = there.size > 0 && (!stamp_newer(disk_stamp(home), there) || goes_on_from(refuge, home));
    return moved ? refuge : home;
}

static const char *first_free(struct arena *arena, const char *stem)
{
    for (int number = 1;; number++) {
        const char *path = arena_printf(arena, "%s-%d.save.yaml", stem, number);
        if (access(path, F_OK) != 0)
            return path;
    }
}

const char *place_for_title(struct arena *arena, const char *title)
{
    return first_free(arena,
                      path_in_state(arena, arena_printf(arena, "saves/%s", slug(arena, title ? title : ""))));
}

const char *place_aside(struct arena *arena, const char *save, const char *label)
{
    return first_free(arena, arena_printf(arena, "%s.%s", path_stem(arena, save), label));
}

/* The list is a file with a path on each line. Those that are gone are left out. */
static struct words read_recent(struct arena *arena)
{
    struct buffer text = {0};
    struct diagnostics ignored = {0};
    file_read(path_in_state(arena, "recent"), ENCOUNTER_BYTES_MAX, &text, &ignored);
    diag_free(&ignored);
    struct words paths = {.arena = arena};
    char *rest = NULL;
    for (char *line = strtok_r(buffer_finish(&text, arena), "\n", &rest); line && paths.count < RECENT_MAX;
         line = strtok_r(NULL, "\n", &rest))
        if (path_is_file(line))
            words_add(&paths, line);
    return paths;
}

void place_remember(const char *save)
{
    struct arena arena = {0};
    save = path_absolute(&arena, save);
    struct words paths = read_recent(&arena);
    if (paths.count == 0 || strcmp(paths.items[0], save) != 0) {
        struct buffer text = {0};
        buffer_printf(&text, "%s\n", save);
        for (int i = 0; i < paths.count; i++)
            if (strcmp(paths.items[i], save) != 0)
                buffer_printf(&text, "%s\n", paths.items[i]);
        const char *list = path_in_state(&arena, "recent");
        struct diagnostics ignored = {0};
        path_prepare(list);
        file_write(list, text.bytes, text.length, OVERWRITE, &ignored);
        diag_free(&ignored);
        buffer_free(&text);
    }
    arena_free(&arena);
}

struct listings session_recent(struct library *library, struct arena *arena)
{
    struct words paths = read_recent(arena);
    struct listings listings = {arena_alloc(arena, (size_t)paths.count * sizeof(struct listing))};
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        struct glance glance = glance_at(path, arena);
        const struct game *game = glance.rules ? game_find(library, glance.rules) : NULL;
        if (game)
            listings.items[listings.count++] =
                (struct listing){path, glance.title ? glance.title : path_stem(arena, path_name(path)),
                                 game->title, glance.progress};
    }
    return listings;
}

const char *session_latest(struct arena *arena)
{
    struct words paths = read_recent(arena);
    return paths.count ? paths.items[0] : NULL;
}

static bool is_finished(const char *save, struct library *library)
{
    if (disk_stamp(save).size > QUICK_SAVE_BYTES)
        return false;
    struct diagnostics ignored = {0};
    struct session *session = session_open(save, &(struct session_options){library}, &ignored);
    bool finished = session && fight_is_over(session_fight(session));
    session_close(session);
    diag_free(&ignored);
    return finished;
}

const char *session_standing(const char *save, const char *progress, struct library *library,
                             struct arena *arena)
{
    if (disk_is_locked(save))
        return arena_printf(arena, "in another window, %s", progress);
    return is_finished(save, library) ? arena_printf(arena, "finished, %s", progress) : progress;
}

static bool can_be_written(struct arena *arena, const char *path)
{
    return access(path_folder(arena, path), W_OK) == 0 &&
           (access(path, F_OK) != 0 || access(path, W_OK) == 0);
}

/* Beside the encounter, unless its fight has gone on elsewhere or cannot be written there. A fight that is
 * there already is resumed from there even so: it moves once a command cannot be saved. */
static const char *usual_save(const char *encounter, const struct library *library, struct arena *arena,
                              struct glance *glance)
{
    const char *beside = arena_printf(arena, "%s.save.yaml", path_stem(arena, encounter));
    const char *save = library_is_example(library, encounter) ? place_of_refuge(arena, beside)
                                                              : place_of_latest(arena, beside);
    *glance = glance_at(save, arena);
    if (save != beside || glance->holds == HOLDS_FIGHT || glance->holds == HOLDS_NEWER ||
        (glance->holds != HOLDS_ANYTHING && can_be_written(arena, save)))
        return save;
    save = place_of_refuge(arena, beside);
    *glance = glance_at(save, arena);
    return save;
}

struct prospect session_prospect(const char *path, const char *save, struct library *library,
                                 struct arena *arena)
{
    if (strcmp(path, "-") == 0 || !path_is_file(path))
        return (struct prospect){.save = save};
    struct glance file = glance_at(path, arena);
    if (file.holds != HOLDS_ANYTHING && file.holds != HOLDS_NOTHING)
        return (struct prospect){.save = save ? save : path, .is_save = true, .progress = file.progress};

    struct glance fight;
    if (save)
        fight = glance_at(save, arena);
    else
        save = usual_save(path, library, arena, &fight);
    if (fight.holds != HOLDS_FIGHT)
        return (struct prospect){.save = save};
    bool same = file.fingerprint && fight.fingerprint && strcmp(file.fingerprint, fight.fingerprint) == 0;
    return (struct prospect){.save = save, .has_save = true, .edited = !same, .progress = fight.progress};
}
