/* The fuzz targets. Each gives any bytes to one of our parsers, and aborts if a promise is broken.
 *
 * `tests/fuzz/run NAME` runs one under libFuzzer, starting from the samples in corpus/NAME/. The unit tests
 * replay those samples, so an input that has found a fault is kept there. To add a target, write NAME.c and
 * list it here, in replay.c and in meson.build. */
#pragma once

#include "store/session.h"

void fuzz_encounter(const char *bytes, size_t length);
void fuzz_save(const char *bytes, size_t length);
void fuzz_command(const char *bytes, size_t length);
void fuzz_dice(const char *bytes, size_t length);
void fuzz_import(const char *bytes, size_t length);

#define PROMISE(holds) ((holds) ? (void)0 : fuzz_broken(#holds, __FILE__, __LINE__))
_Noreturn void fuzz_broken(const char *promise, const char *file, int line);

/* Fixed dice and the shipped library, which stays open until fuzz_finish(). */
struct session_options fuzz_options(void);
void fuzz_finish(void);

/* Describes all of the fight in every way that a front end can. */
void fuzz_show(struct session *session);

/* Runs one line as a script would, whatever comes of it. */
void fuzz_play(struct session *session, const char *line);

/* Checks that the fight is the same after being saved and read again. */
void fuzz_round_trip(const struct fight *fight);

/* All of the fight as it would be saved. */
const char *fuzz_snapshot(const struct fight *fight, struct arena *arena);
/* Checks that it is as that snapshot has it. */
void fuzz_expect(const struct fight *fight, const char *snapshot);
