/* The real program, run by a shell in the test's own folder, with `shieldwall` on its path.
 *
 *     feed("damage ari 5\n");
 *     assert_contains(succeed("shieldwall run camp.yaml").out, "Ari");
 */
#pragma once

#include "base/arena.h"
#include "support/screen.h"

struct result {
    int status;
    const char *out, *err;
};

/* The standard input of the next command, which otherwise has none. */
void feed(const char *input);

struct result shell(const char *format, ...) PRINTF_LIKE(1, 2);
/* It must exit with 0. */
struct result succeed(const char *command);
/* It must exit with that status and print no result. Returns its messages. */
const char *fail_with(int status, const char *command);

#define assert_lacks(text, part) ck_assert_msg(!strstr(text, part), "\"%s\" is in:\n%.3000s", part, text)

/* The value at a dotted path of a JSON object, as compact JSON. */
const char *json_value(const char *json, const char *path);
/* The same for what `show --json` says of a file. */
const char *shown(const char *file, const char *path);

/* camp.yaml: Ari (12 hit points), Þóra (10) and Wolf (8) in that order, with no game's rules. */
void write_camp(void);
/* ford.yaml: four players in a wall, and two raiders who act first. */
void write_ford(void);
