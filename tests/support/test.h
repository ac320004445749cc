/* Declaring tests. TEST(name) { … } is all that one needs: each file is a Check suite named after its path,
 * so `CK_RUN_SUITE=fight/turn build/tests/unit` runs tests/fight/turn.c, and so does `unit fight/turn`. */
#pragma once

#include <check.h>
#include <string.h>

void test_register(const TTest *test, int repeats);

/* Runs `repeats` times, with `_i` counting from 0: once for each row of a table, or each seed. */
#define TEST_EACH(name, repeats)                                     \
    static void name(int _i);                                        \
    __attribute__((constructor)) static void register_##name(void)   \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        test_register(&test, repeats);                               \
    }                                                                \
    static void name(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

#define assert_contains(text, part) test_assert_contains(text, part, __FILE__, __LINE__)
void test_assert_contains(const char *text, const char *part, const char *file, int line);

/* Memory that lasts until the test ends. */
struct arena *test_arena(void);

/* A path within an empty folder of the test's own, which is removed afterwards. $HOME and the XDG folders
 * point into it, so no test can touch a real fight. */
const char *test_path(const char *name);

/* A path within the source tree: "data/examples". */
const char *source_path(const char *name);

/* Calls this when the test ends, latest first. */
void test_defer(void (*clean_up)(void *), void *subject);
