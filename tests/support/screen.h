/* The real program on a screen, in a test: some keys, and what should then be seen.
 *
 *     launch("%s", write_file("ford.yaml", "combatants: [{name: Ari}]"));
 *     press(":damage ari 5<Enter>");
 *     see("6/11");
 *
 * Keys may be pressed ahead of the screen. Output comes in pieces, so see() each text that matters. */
#pragma once

#include "base/alloc.h"
#include "support/terminal.h"
#include "support/test.h"

/* Starts the program at 80×24, in the test's own folder and with a fixed seed, and waits until it has the
 * screen. Arguments have spaces between them. It becomes the_pty(), and any earlier one goes on running. */
void launch(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same, at any size and with settings as for pty_start(). */
void launch_with(const char *const *settings, int columns, int rows, const char *arguments);
struct pty *the_pty(void);
/* Has later launches start in another folder. */
void launch_from(const char *folder);

/* As for pty_type(). */
int press(const char *keys);
/* Once the text is seen. */
void click_on(const char *text);

#define see(text) screen_await(text, true, __FILE__, __LINE__)
#define see_no(text) screen_await(text, false, __FILE__, __LINE__)
void screen_await(const char *text, bool wanted, const char *file, int line);

/* Backs out of whatever is open, and quits. The program must end well. */
void quit(void);

/* Files of the test's own folder. write_file() returns the path; read_file() gives NULL if there is none. */
const char *write_file(const char *name, const char *text);
const char *read_file(const char *name);
