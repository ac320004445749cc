#include "store/files.h"
#include "support/faults.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static enum written write_text(const char *name, const char *text, enum overwrite overwrite)
{
    struct diagnostics diagnostics = {0};
    enum written written = file_write(test_path(name), text, strlen(text), overwrite, &diagnostics);
    said(&diagnostics);
    return written;
}

TEST(a_file_is_overwritten_only_when_that_is_asked)
{
    ck_assert_int_eq(write_text("a", "one", KEEP_EXISTING), WRITTEN);
    ck_assert_int_eq(write_text("a", "two", KEEP_EXISTING), WRITE_EXISTS);
    ck_assert_str_eq(file_text("a"), "one");
    ck_assert_int_eq(write_text("a", "two", OVERWRITE), WRITTEN);
    ck_assert_str_eq(file_text("a"), "two");
    ck_assert(!faults_unsynced());
    ck_assert(!file_text(".a.new"));
}

TEST_EACH(a_write_that_fails_leaves_the_old_file, 3)
{
    put_file("a", "old");
    faults_plan(_i, 1, ENOSPC);
    ck_assert_int_eq(write_text("a", "new", OVERWRITE), WRITE_FAILED);
    ck_assert_str_eq(last_said(), "a: cannot write it: the disk is full\n");
    ck_assert_str_eq(file_text("a"), "old");
    ck_assert(!file_text(".a.new"));
}

TEST(overwriting_keeps_a_link_and_the_permissions)
{
    put_file("a", "old");
    chmod(test_path("a"), 0600);
    ck_assert_int_eq(symlink("a", test_path("link")), 0);
    ck_assert_int_eq(write_text("link", "new", OVERWRITE), WRITTEN);
    ck_assert_str_eq(file_text("a"), "new");
    struct stat status;
    ck_assert_int_eq(stat(test_path("a"), &status), 0);
    ck_assert_int_eq(status.st_mode & 0777, 0600);
}

TEST(only_a_plain_file_is_replaced)
{
    ck_assert_int_eq(mkfifo(test_path("pipe"), 0600), 0);
    ck_assert_int_eq(write_text("pipe", "new", OVERWRITE), WRITE_FAILED);
    assert_contains(last_said(), "not a plain file");
}

TEST(a_file_is_read_up_to_its_limit)
{
    struct buffer text = {0};
    struct diagnostics diagnostics = {0};
    put_file("a", "");
    ck_assert_int_eq(truncate(test_path("a"), 1 << 20), 0);
    ck_assert(file_read(test_path("a"), 1 << 20, &text, &diagnostics));
    ck_assert_int_eq(truncate(test_path("a"), (1 << 20) + 1), 0);
    ck_assert(!file_read(test_path("a"), 1 << 20, &text, &diagnostics));
    assert_contains(said(&diagnostics), "limit of 1 MiB");
    buffer_free(&text);
}

TEST(an_encounter_stops_at_16_mib_and_a_save_at_256)
{
    put_file("a.yaml", "title: big\n");
    ck_assert_int_eq(truncate(test_path("a.yaml"), ENCOUNTER_BYTES_MAX + 1), 0);
    ck_assert(!open_file("a.yaml"));
    assert_contains(last_said(), "16 MiB");

    session_close(begin_ford());
    ck_assert_int_eq(truncate(test_path("ford.save.yaml"), ENCOUNTER_BYTES_MAX + 1), 0);
    struct session *session = open_file("ford.save.yaml");
    ck_assert(session);
    session_close(session);
    ck_assert_int_eq(truncate(test_path("ford.save.yaml"), SAVE_BYTES_MAX + 1), 0);
    ck_assert(!open_file("ford.save.yaml"));
    assert_contains(last_said(), "256 MiB");
}
