#include "analysis/playout.h"

#include "fight/formation.h"
#include "fight/turn.h"

#include <stdlib.h>

static int last_id(const struct fight *fight, enum record_kind kind)
{
    return fight->records[kind].count;
}

static long *counters(struct arena *arena, int last)
{
    return arena_alloc(arena, sizeof(long) * (size_t)(last + 1));
}

struct tally tally_new(const struct fight *fight, struct arena *arena)
{
    return (struct tally){
        .wins = counters(arena, fight->side_count),
        .down = counters(arena, last_id(fight, RECORD_COMBATANT)),
        .dead = counters(arena, last_id(fight, RECORD_COMBATANT)),
        .broken = counters(arena, last_id(fight, RECORD_FORMATION)),
    };
}

static void move_counters(long *to, long *from, int last)
{
    for (int i = 0; i <= last; i++) {
        to[i] += from[i];
        from[i] = 0;
    }
}

void tally_move(struct tally *to, struct tally *from, const struct fight *fight)
{
    move_counters(&to->fights, &from->fights, 0);
    move_counters(&to->attacks, &from->attacks, 0);
    move_counters(&to->draws, &from->draws, 0);
    move_counters(&to->breaks, &from->breaks, 0);
    move_counters(to->rounds, from->rounds, FORECAST_ROUNDS);
    move_counters(to->wins, from->wins, fight->side_count);
    move_counters(to->down, from->down, last_id(fight, RECORD_COMBATANT));
    move_counters(to->dead, from->dead, last_id(fight, RECORD_COMBATANT));
    move_counters(to->broken, from->broken, last_id(fight, RECORD_FORMATION));
}

static ALWAYS_INLINE bool is_fighting(const struct fight *fight, const struct combatant *combatant)
{
    const struct tactics *tactics = fight->game->tactics;
    return is_up(combatant) && (!tactics->in_the_fight || tactics->in_the_fight(fight, combatant));
}

/* Two enemies who are still fighting prove that the fight goes on. While they last, nobody need be counted.
 */
struct witnesses {
    const struct combatant *first, *second;
};

APART static struct witnesses find_witnesses(const struct fight *fight)
{
    struct witnesses found = {0};
    for (int place = 0; place < fight->order_count && !found.second; place++) {
        const struct combatant *combatant = fight->order[place];
        if ((!found.first || combatant->team != found.first->team) && is_fighting(fight, combatant))
            *(found.first ? &found.second : &found.first) = combatant;
    }
    return found;
}

int sides_standing(const struct fight *fight)
{
    struct witnesses witnesses = find_witnesses(fight);
    return (witnesses.first != NULL) + (witnesses.second != NULL);
}

bool remove_the_wall(struct fight *fight)
{
    bool *is_players = xcalloc((size_t)fight->side_count + 1, sizeof *is_players);
    bool players_have_one = false;
    EACH_COMBATANT (combatant, fight)
        is_players[combatant->team] |= combatant->player;
    EACH_FORMATION (formation, fight)
        players_have_one |= is_players[formation_at(fight, formation, 0, 0)->team];
    bool any = fight->game->tactics->unform && fight->game->tactics->unform(fight);
    EACH_FORMATION (formation, fight) {
        if (!players_have_one || is_players[formation_at(fight, formation, 0, 0)->team]) {
            formation_disband(fight, formation);
            any = true;
        }
    }
    free(is_players);
    return any;
}

/* The steps of a round. One that the rules refuse half way is left as it is, and play goes on from the next.
 */
enum step { STEP_OPEN, STEP_TURN, STEP_PASS, STEP_CLOSE, STEP_END };

struct playout {
    const atomic_bool *stop;
    struct witnesses witnesses;
    enum step next;
    int rounds;
    bool stopped;
};

static bool is_decided(const struct fight *fight, struct playout *playout)
{
    struct witnesses *witnesses = &playout->witnesses;
    if (!is_fighting(fight, witnesses->first) || !is_fighting(fight, witnesses->second))
        *witnesses = find_witnesses(fight);
    return !witnesses->second;
}

/* Returns false once the fight is decided. */
FLATTENED static bool play_turns(struct act *act, struct playout *playout)
{
    const struct fight *fight = act->fight;
    const unsigned losses = 1U << EVENT_CASUALTY;
    void (*take_turn)(struct act *, const struct combatant *) = fight->game->tactics->take_turn;
    turn_pin(act);
    const struct combatant *holder = turn_pinned(fight);
    bool has_played = playout->next == STEP_PASS; /* and was refused half way */
    do {
        playout->next = STEP_PASS;
        if (!has_played && is_up(holder))
            take_turn(act, holder);
        has_played = false;
        if (act->happened & losses) {
            act->happened &= ~losses;
            if (is_decided(fight, playout))
                return false;
        }
        playout->next = STEP_CLOSE;
        holder = turn_advance(act, holder);
    } while (holder);
    return true;
}

static void play_rounds(struct act *act, const void *unused)
{
    (void)unused;
    struct playout *playout = act->context;
    const struct tactics *tactics = act->fight->game->tactics;
    while (!(playout->stopped = atomic_load_explicit(playout->stop, memory_order_relaxed))) {
        arena_clear(act->scratch);
        if (playout->next == STEP_OPEN) {
            if (is_decided(act->fight, playout) || playout->rounds == FORECAST_ROUNDS)
                return;
            playout->rounds++;
            playout->next = STEP_TURN;
            if (tactics->open_round)
                tactics->open_round(act);
        }
        if (playout->next <= STEP_PASS && !play_turns(act, playout))
            return;
        if (playout->next == STEP_CLOSE) {
            playout->next = STEP_END;
            if (tactics->close_round)
                tactics->close_round(act);
        }
        playout->next = STEP_OPEN;
        round_end(act);
        order_thin(act->fight);
    }
}

static bool has_broken(const struct formation *before, const struct formation *after)
{
    return after->broke > before->broke || (after->state == WALL_BROKEN && before->state != WALL_BROKEN);
}

static void count_fight(const struct act *act, const struct playout *playout, struct tally *tally)
{
    const struct fight *fight = act->fight;
    tally->fights++;
    tally->attacks += act->attacks;
    tally->rounds[playout->rounds]++;
    tally->breaks += act->happened >> EVENT_WALL_BROKEN & 1U;
    if (playout->witnesses.first && !playout->witnesses.second)
        tally->wins[playout->witnesses.first->team]++;
    else
        tally->draws++;
    for (int id = 1; id <= fight->transaction.record_counts[RECORD_COMBATANT]; id++) {
        tally->down[id] += combatant_by_id(fight, id)->status != STATUS_UP;
        tally->dead[id] += combatant_by_id(fight, id)->status == STATUS_DEAD;
    }
    for (int i = 0; i < fight->transaction.count; i++) {
        const struct memory *memory = &fight->transaction.memories[i];
        if (memory->kind == RECORD_FORMATION)
            tally->broken[memory->id] += has_broken(memory->before, formation_by_id(fight, memory->id));
    }
}

static bool anyone_has_acted(const struct fight *fight)
{
    for (int place = 0; place < fight->order_count; place++)
        if (fight->order[place]->acted == fight->scene->round)
            return true;
    return false;
}

void play_out(struct fight *fight, struct batch batch, struct arena *scratch, const atomic_bool *stop,
              struct tally *tally)
{
    bool opens = !anyone_has_acted(fight);
    const struct playout start = {stop, find_witnesses(fight), opens ? STEP_OPEN : STEP_TURN, !opens};
    fight_begin(fight);
    for (long number = batch.first; number < batch.end; number++) {
        struct playout playout = start;
        struct rng rng = rng_stream(batch.seed, (uint64_t)number);
        struct act act;
        act_prepare(&act, fight, scratch, &rng);
        act.context = &playout;
        while (act_run(&act, play_rounds, NULL) != OUTCOME_DONE)
            continue;
        if (playout.stopped)
            break;
        count_fight(&act, &playout, tally);
        fight_rewind(fight);
    }
    fight_rollback(fight);
}
