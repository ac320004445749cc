/* Reading the program's arguments. Options may stand anywhere before `--`. */
#pragma once

#include "cli/usage.h"

/* Fills in the subcommand, operands and options of `call`, which has an arena. Returns false after reporting
 * what is wrong. */
bool arguments_read(struct invocation *call, int argc, char **argv);
