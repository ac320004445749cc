/* Printing odds and forecasts, for the commands of those names and for --plain. Neither moves the fight's own
 * dice, so --manual has no say in them. */
#pragma once

#include "cli/usage.h"

/* Of a line of the command language. */
enum exit_status chances_print_odds(const struct invocation *call, struct session *session, const char *line,
                                    struct arena *arena);

/* It shows its progress if standard error is a terminal, and gives the result so far on Ctrl-C. */
enum exit_status chances_print_forecast(const struct invocation *call, const struct fight *fight, long fights,
                                        struct arena *arena);
