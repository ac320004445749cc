/* An encounter is refused with a reason, or can be shown, played and saved. */
#include "fuzz/fuzz.h"

#define PLAYED_MAX 60 /* combatants; `count: 5000` is fair, but slow */

void fuzz_encounter(const char *bytes, size_t length)
{
    struct session_options options = fuzz_options();
    struct diagnostics diagnostics = {0};
    struct session *session = session_read("fuzz.yaml", bytes, length, &options, &diagnostics);
    PROMISE(!session == (diagnostics.errors > 0));
    if (session && session_fight(session)->records[RECORD_COMBATANT].count <= PLAYED_MAX) {
        fuzz_show(session);
        fuzz_play(session, "auto");
        fuzz_play(session, "round");
        fuzz_round_trip(session_fight(session));
    }
    session_close(session);
    diag_free(&diagnostics);
}
