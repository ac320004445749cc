/* Forecasts: beside dicelab, on more threads, for longer, and with more combatants. */
#include "bench.h"

#include <jansson.h>
#include <stdlib.h>

#define ROLLS "2000000"

/* The time is the whole program's, and the count is of the attacks that it says it played. */
static struct sample run_forecast(const struct trial *trial)
{
    struct sample sample = run_program(trial);
    json_t *result = json_load_file(OUTPUT_FILE, 0, NULL);
    sample.count = json_number_value(json_object_get(result, "attacks"));
    json_decref(result);
    if (sample.count <= 0)
        give_up("the forecast counted no attacks");
    return sample;
}

static struct sample run_dicelab(const struct trial *trial)
{
    struct sample sample = run_program(trial);
    sample.count = strtod(ROLLS, NULL);
    return sample;
}

static double millions_a_second(const struct trial *trial)
{
    return trial->median.count / trial->median.seconds / 1e6;
}

#define FORECAST(file, fights, threads) \
    PROGRAM, "forecast", file, "--json", "--seed=1", "--fights", fights, "--threads", threads

/* One core of a shared machine may be half as fast as the next for seconds at a time, so what is compared
 * runs on the same one. */
#define ON_ONE_CORE(pinned, ...) ((pinned) ? ARGV("taskset", "-c", "0", __VA_ARGS__) : ARGV(__VA_ARGS__))

void bench_forecast(void)
{
    const char *ten = write_battle("ten.yaml", 10), *hundred = write_battle("hundred.yaml", 100);
    FILE *dice = create("dice");
    fputs("sum 3#d6\n", dice);
    finish(dice);

    bool pinned = can_run(ARGV("taskset", "-c", "0", "true"));
    enum { ONE_THREAD, TWO_THREADS, FEW_FIGHTS, TEN_A_SIDE, HUNDRED_A_SIDE, DICELAB };
    struct trial trials[] = {
        [ONE_THREAD] = {run_forecast, ARGV(FORECAST(ten, "20000", "1"))},
        [TWO_THREADS] = {run_forecast, ARGV(FORECAST(ten, "20000", "2"))},
        [FEW_FIGHTS] = {run_forecast, ARGV(FORECAST(ten, "200", "1"))},
        [TEN_A_SIDE] = {run_forecast, ON_ONE_CORE(pinned, FORECAST(ten, "20000", "1"))},
        [HUNDRED_A_SIDE] = {run_forecast, ON_ONE_CORE(pinned, FORECAST(hundred, "2000", "1"))},
        [DICELAB] = {run_dicelab, ON_ONE_CORE(pinned, "dicelab", "-e", "-n", ROLLS, "-f", "dice")},
    };
    bool with_dicelab = is_installed("dicelab");
    measure(trials, with_dicelab ? DICELAB + 1 : DICELAB, 15);

    double rate = millions_a_second(&trials[TEN_A_SIDE]);
    if (with_dicelab)
        print_row("attacks beside dicelab's sum 3#d6", "M/s", rate, millions_a_second(&trials[DICELAB]),
                  (struct target){AT_LEAST, 2});
    print_row("two threads beside one", "M/s", millions_a_second(&trials[TWO_THREADS]),
              millions_a_second(&trials[ONE_THREAD]), (struct target){AT_LEAST, 1.7});
    print_row("20,000 fights beside 200", "MiB", trials[ONE_THREAD].median.mebibytes,
              trials[FEW_FIGHTS].median.mebibytes, (struct target){AT_MOST, 1.1});
    print_row("an attack at 100 a side beside one at 10", "ns",
              1000 / millions_a_second(&trials[HUNDRED_A_SIDE]), 1000 / rate, (struct target){AT_MOST, 2});
}
