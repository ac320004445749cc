/* Odds and forecasts take short cuts through an attack, which must come to the same as playing it. */
#include "rules/vikings/damage.h"

#include "analysis/odds.h"
#include "field.h"

static struct odds odds_for(const char *line)
{
    struct rng rng = rng_stream(1, 0);
    struct attempt *attempt = attempt_new(the_fight(), line, ASK_NOTHING, &rng);
    struct odds odds = odds_of(attempt, -1, PATIENCE_REPORT);
    attempt_free(attempt);
    ck_assert(odds.outcome == OUTCOME_DONE && odds.samples == 0);
    return odds;
}

TEST(the_odds_of_a_hit_on_one_who_stays)
{
    vikings_in_wall();
    /* 9 of the d20 meet 2 points of armour, and 11 a shield of 16 and 1 point. */
    double wounded = odds_for("attack Knut Bo attack=30").chances[CHANCE_WOUNDED];
    ck_assert_double_eq_tol(wounded, 9 / 20.0 * 18 / 20 + 11 / 20.0 * 3 / 20, 1e-9);
}

TEST_EACH(the_bands_of_an_attack_hold_above_100_too, 2)
{
    vikings_loose();
    play("set Knut weapons.axe.damage=4 weapons.axe.skill=%d", _i ? 130 : 60);
    double mean = 0;
    for (int roll = 1; roll <= 100; roll++)
        mean +=
            odds_for(arena_printf(test_arena(), "attack Knut Asa attack=%d fumble=1,1", roll)).mean_damage /
            100;
    ck_assert_double_eq_tol(odds_for("attack Knut Asa fumble=1,1").mean_damage, mean, 1e-9);
}

TEST_EACH(a_forecast_rolls_the_dice_that_a_player_would, 6)
{
    start("combatants: [{name: A, str: 15, weapons: [{name: x, damage: 1D3+1, type: %s}]}]",
          _i < 3 ? "slashing" : "crushing");
    struct damage damage = {"damage", named("A"), weapon_at(named("A"), 0), (enum grade)(_i % 3)};
    struct rng rng = rng_stream(1, 0);
    struct act act;
    act_prepare(&act, the_fight(), test_arena(), &rng);
    int least = INT_MAX;
    int most = 0;
    for (int i = 0; i < 1000; i++) {
        int total = aov_roll_damage(&act, &(struct blow){0}, &damage);
        least = min_int(least, total);
        most = max_int(most, total);
    }
    struct dice dice = aov_damage_dice(test_arena(), damage.striker, damage.weapon, damage.grade);
    ck_assert_int_eq(least, dice_min(dice));
    ck_assert_int_eq(most, dice_max(dice));
}
