/* Playing a fight in a test, as a script under --manual would, and looking at its JSON view.
 *
 *     start("combatants: [{name: Ari, hp: 12}]");
 *     play("damage Ari 5");
 *     expect("combatants.Ari.hp", "7");
 *     refused("advance wall 1", "broken");
 */
#pragma once

#include "store/session.h"
#include "support/test.h"

/* The shipped library. */
struct library *test_library(void);

/* Makes this encounter the test's fight, in place of any before it. The text is a printf format. */
void start(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same for a file of the source tree. */
void start_file(const char *name);
/* The same for a shipped example, counting from 0. */
void start_example(int index);
struct session *the_session(void);
struct fight *the_fight(void);
const struct combatant *named(const char *name);

/* Runs commands, one a line, each of which must succeed. The text is a printf format. */
void play(const char *format, ...) PRINTF_LIKE(1, 2);

/* Runs one command, and returns its attempt, which lasts until the test ends. */
struct attempt *try_command(const char *line, enum asking asking);

/* The first question that the line leaves open: its title, its detail, and a line for each meaning. */
const char *prompt_of(const char *line);

/* The command must fail in that way, with `part` in its message, and change nothing. */
void refused(const char *line, const char *part);
void invalid(const char *line, const char *part);

/* What reading this encounter reports, a line for each error and warning. */
const char *problems_of(const char *yaml);

/* The value at a dotted path of the JSON view, in flow style with no quotes: 7, null, [[Ari, Bui], [Eir]],
 * {head: 4}; or "missing". List items count from 0. */
const char *view(const char *path);
int view_int(const char *path);
#define expect(path, value) ck_assert_str_eq(view(path), value)

/* The whole log, a line for each event. */
const char *log_text(void);
/* All of the fight as it would be saved, for comparing one moment with another. */
const char *snapshot(const struct fight *fight);
/* A page, without its tones. */
const char *page_lines(const struct page *page);
