/* The dialogs that the fight screen opens: all that the GM does around the fight, with no file to edit.
 *
 * Each runs until it is finished or cancelled, shows its own errors, and changes the fight only by commands,
 * so that it is saved, logged and can be undone. The layers behind it are drawn meanwhile, and must expect
 * that. */
#pragma once

#include "store/session.h"
#include "tui/kit/terminal.h"

/* What the dialogs work on. */
struct desk {
    struct terminal *terminal;
    struct session *session;
    const struct session_options *options;
    /* Puts the attempt's prompt to the GM, and answers it or goes back; false cancels the command. If NULL,
     * dice are rolled and defaults taken. */
    bool (*ask)(void *context, struct attempt *attempt);
    void *context;
};

/* Every way to add, behind one key: the library as a searched list, and from there the short form, a file and
 * pasting. */
void screen_add(const struct desk *desk);
/* The short form, for one new combatant after another. */
void screen_add_by_form(const struct desk *desk);
/* A saved party, an encounter, or any file that can be imported. */
void screen_add_from_file(const struct desk *desk);
/* A stat block or roster. `text` is what INPUT_PASTE brought, or NULL to ask for it. */
void screen_paste(const struct desk *desk, const char *text);

/* Every field, to change one by one. A combatant's also offers the five that follow. */
void screen_edit_combatant(const struct desk *desk, const struct combatant *combatant);
void screen_edit_formation(const struct desk *desk, const struct formation *formation);
/* The title, the notes and the game's options. */
void screen_edit_scene(const struct desk *desk);

void screen_copy(const struct desk *desk, const struct combatant *combatant);
void screen_rename(const struct desk *desk, const struct combatant *combatant);
void screen_remove(const struct desk *desk, const struct combatant *combatant);
/* Hides them from the players' view, or shows them again. */
void screen_hide(const struct desk *desk, const struct combatant *combatant);
/* Into the user's own library. */
void screen_keep(const struct desk *desk, const struct combatant *combatant);

void screen_save_as(const struct desk *desk);
/* As the start of the next encounter, wounds and all. */
void screen_save_survivors(const struct desk *desk);
void screen_write_report(const struct desk *desk);

/* Has a file picked to play. Returns its path, for the caller to free, or NULL. */
char *screen_open(const struct desk *desk);
