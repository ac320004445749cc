#include "fight/amendment.h"

#include "fight/turn.h"

void amendment_begin(struct amendment *amendment, struct act *act)
{
    *amendment = (struct amendment){.reading = {act->fight, AS_TYPED, &amendment->diagnostics, act->scratch,
                                                act->manual ? NULL : act->rng}};
}

void amendment_end(struct amendment *amendment, struct act *act)
{
    struct diagnostics *diagnostics = &amendment->diagnostics;
    if (diagnostics->errors == 0 && act->fight->game->review)
        act->fight->game->review(&amendment->reading);
    const struct diagnostic *error = diag_first_error(diagnostics);
    const char *message = NULL;
    if (error)
        message =
            arena_strdup(act->scratch, error->place.file ? diag_text(act->scratch, error) : error->message);
    for (int i = 0; i < diagnostics->count && !error; i++)
        tell(act, EVENT_REMINDER, NULL, "Warning: %s", diagnostics->items[i].message);
    diag_free(diagnostics);
    if (message)
        reject(act, "%s", message);
    order_sort(act->fight);
}
