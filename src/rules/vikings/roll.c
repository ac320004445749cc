#include "rules/vikings/roll.h"

#include "rules/vikings/summary.h"

const char *const AOV_LEVELS[LEVELS] = {"fumble", "failure", "success", "special", "critical"};

/* The highest roll that reaches a level, or 0 above the best. */
static int highest_roll(int level, int chance)
{
    int roll = 0;
    for (int step = 64; step > 0; step /= 2)
        if (roll + step <= 100 && (int)level_of(roll + step, chance) >= level)
            roll += step;
    return roll;
}

void aov_level_band(struct prompt *prompt, enum level level, int chance, const char *meaning)
{
    int low = highest_roll((int)level + 1, chance) + 1;
    prompt_band(prompt, low, highest_roll((int)level, chance), "%s%s%s", AOV_LEVELS[level],
                meaning ? ": " : "", meaning ? meaning : "");
}

static int trial_chance(const struct trial *trial, struct sum *sum)
{
    if (trial->modified_as)
        sum_conditions(sum, trial->who, trial->modified_as);
    sum_add(sum, trial->mod, RULE(GM), 0);
    return trial->chance + sum->total;
}

static void explain_trial(struct prompt *prompt, const void *subject)
{
    const struct trial *trial = subject;
    struct sum sum = {.arena = prompt->arena};
    int chance = trial_chance(trial, &sum);
    prompt_title(prompt, "%s's %s roll", trial->who->name, trial->title);
    prompt_detail(prompt, "%s %s", trial->title, sum_text(&sum, trial->chance));
    for (int level = CRITICAL; level >= FUMBLE; level--) {
        const char *plain = trial->meanings[level >= SUCCESS ? SUCCESS : FAILURE];
        aov_level_band(prompt, (enum level)level, chance,
                       trial->meanings[level] ? trial->meanings[level] : plain);
    }
}

enum level aov_try(struct act *act, const struct trial *trial)
{
    int chance = trial_chance(trial, &(struct sum){0});
    int roll = ask_roll(act, &(struct question){trial->question, trial->who, explain_trial, trial, AOV_D100});
    enum level level = level_of(roll, chance);
    say(act, "%s's %s roll is a %s (%d of %d).", trial->who->name, trial->title, AOV_LEVELS[level], roll,
        chance);
    return level;
}
