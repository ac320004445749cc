#include "bench.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define MAXRSS_PER_MEBIBYTE (1024.0 * 1024.0)
#else
#define MAXRSS_PER_MEBIBYTE 1024.0
#endif

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare_doubles(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

double median_of(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static int exit_status_of(pid_t child)
{
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static int run_quietly(const char *const *argv)
{
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(open(OUTPUT_FILE, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        execvp(argv[0], (char *const *)argv);
        _exit(127);
    }
    return exit_status_of(child);
}

bool can_run(const char *const *argv)
{
    return run_quietly(argv) == 0;
}

bool is_installed(const char *program)
{
    bool found = can_run(ARGV("sh", "-c", "command -v \"$0\"", program));
    if (!found)
        printf("  Not measured beside %s, which is not installed.\n", program);
    return found;
}

struct sample run_program(const struct trial *trial)
{
    remove(OUTPUT_FILE);
    double start = seconds_now();
    int status = run_quietly(trial->argv);
    double seconds = seconds_now() - start;
    if (status != trial->status) {
        char said[500] = "";
        FILE *output = fopen(OUTPUT_FILE, "r");
        give_up("%s %s exited with %d: %s", trial->argv[0], trial->argv[1], status,
                output && fgets(said, sizeof said, output) ? said : "");
    }
    return (struct sample){.seconds = seconds};
}

/* POSIX tells only the peak of all a process's children together, so each sample has a parent of its own. */
static struct sample take_sample(const struct trial *trial)
{
    struct sample sample = {0};
    int ends[2];
    if (pipe(ends) != 0)
        give_up("cannot make a pipe");
    pid_t child = fork();
    if (child == 0) {
        sample = trial->run(trial);
        struct rusage usage;
        getrusage(RUSAGE_CHILDREN, &usage);
        sample.mebibytes = (double)usage.ru_maxrss / MAXRSS_PER_MEBIBYTE;
        _exit(write(ends[1], &sample, sizeof sample) != sizeof sample);
    }
    close(ends[1]);
    if (exit_status_of(child) != 0 || read(ends[0], &sample, sizeof sample) != sizeof sample)
        give_up("a measurement failed");
    close(ends[0]);
    return sample;
}

static struct sample median_sample(const struct sample *samples, int runs)
{
    double *values = xcalloc(3 * (size_t)runs, sizeof *values);
    double *seconds = values, *mebibytes = seconds + runs, *counts = mebibytes + runs;
    for (int i = 0; i < runs; i++) {
        seconds[i] = samples[i].seconds;
        mebibytes[i] = samples[i].mebibytes;
        counts[i] = samples[i].count;
    }
    struct sample median = {median_of(seconds, runs), median_of(mebibytes, runs), median_of(counts, runs)};
    free(values);
    return median;
}

void measure(struct trial *trials, int count, int runs)
{
    struct sample *samples = xcalloc((size_t)count * (size_t)runs, sizeof *samples);
    for (int i = 0; i < count; i++)
        take_sample(&trials[i]);
    for (int run = 0; run < runs; run++) {
        for (int turn = 0; turn < count; turn++) {
            int i = (run + turn) % count; /* so that none is always first */
            samples[i * runs + run] = take_sample(&trials[i]);
        }
    }
    for (int i = 0; i < count; i++)
        trials[i].result = median_sample(&samples[i * runs], runs);
    free(samples);
}

static double ratio_of_rates(const struct sample pair[2])
{
    return pair[0].count / pair[0].seconds / (pair[1].count / pair[1].seconds);
}

static int compare_pairs(const void *a, const void *b)
{
    return compare_doubles(&(double){ratio_of_rates(a)}, &(double){ratio_of_rates(b)});
}

void measure_rates(struct trial pair[2], int runs)
{
    struct sample(*turns)[2] = xcalloc((size_t)runs, sizeof *turns);
    for (int run = 0; run < runs; run++)
        for (int i = 0; i < 2; i++)
            turns[run][(run + i) % 2] = take_sample(&pair[(run + i) % 2]);
    qsort(turns, (size_t)runs, sizeof *turns, compare_pairs);
    for (int i = 0; i < 2; i++)
        pair[i].result = turns[runs / 2][i];
    free(turns);
}

void measure_totals(struct trial pair[2], int runs)
{
    for (int turn = 0; turn < 2 * runs; turn++) {
        struct trial *trial = &pair[turn % 2];
        struct sample sample = take_sample(trial);
        trial->result.seconds += sample.seconds;
        trial->result.count += sample.count;
    }
}

void print_row(const char *label, const char *unit, double ours, double theirs, struct target target)
{
    double ratio = ours / theirs;
    printf("  %-42s %9.2f %9.2f %-4s %7.2f", label, ours, theirs, unit, ratio);
    if (target.bound == AT_MOST)
        printf("  at most %g%s", target.ratio, ratio <= target.ratio ? "" : ": MISSED");
    else if (target.bound == AT_LEAST)
        printf("  at least %g%s", target.ratio, ratio >= target.ratio ? "" : ": MISSED");
    putchar('\n');
}

void print_costs(const char *label, struct sample ours, struct sample theirs, struct target time,
                 struct target memory)
{
    print_row(label, "ms", 1000 * ours.seconds, 1000 * theirs.seconds, time);
    print_row("", "MiB", ours.mebibytes, theirs.mebibytes, memory);
}
