/* The battle report. */
#pragma once

#include "store/session.h"

/* Appends the fight so far in Markdown. It walks the history, and leaves the session where it was. */
void report_markdown(struct session *session, struct buffer *out);
