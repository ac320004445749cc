/* Finding combatants, formations and sides by what the user typed: the name itself in any letter case, else
 * the whole name as name_fold() sees it, else the only one that starts that way.
 *
 * On failure each returns NULL or -1, and leaves in `*problem` a message that lists the choices. */
#pragma once

#include "fight/fight.h"

const struct combatant *lookup_combatant(const struct fight *fight, const char *typed, struct arena *arena,
                                         const char **problem);
const struct formation *lookup_formation(const struct fight *fight, const char *typed, struct arena *arena,
                                         const char **problem);
int lookup_side(const struct fight *fight, const char *typed, struct arena *arena, const char **problem);

/* Sets one of the two, or returns false. */
bool lookup_either(const struct fight *fight, const char *typed, const struct combatant **combatant,
                   const struct formation **formation, struct arena *arena, const char **problem);

/* The same, but the word `fight` also succeeds, and sets neither. */
bool lookup_subject(const struct fight *fight, const char *typed, const struct combatant **combatant,
                    const struct formation **formation, struct arena *arena, const char **problem);

/* The same for any names, such as a combatant's weapons; `noun` says what they are. Returns an index. */
int lookup_name(const char *const *names, int count, const char *noun, const char *typed, struct arena *arena,
                const char **problem);

/* Whether these words are all of the name of a combatant, a formation or a side, and parted as it is: "Rat 1"
 * is, but "Rat 1 2" is not Rat 12. */
bool lookup_is_whole_name(const struct fight *fight, const char *typed, struct arena *arena);

/* One combatant; or several with commas between, all that start alike (`raider*`), a side or a formation. On
 * failure the list is empty. */
struct ids lookup_group(const struct fight *fight, const char *typed, struct arena *arena,
                        const char **problem);
