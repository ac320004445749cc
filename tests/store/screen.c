/* The real program's save, seen from outside while it runs. */
#include "support/screen.h"
#include "store/files.h"

#include <signal.h>

TEST(rolled_hit_points_are_on_disk_before_any_command)
{
    put_file("ford.yaml", FORD);
    launch("ford.yaml");
    press(":");
    see("Tab");
    kill(pty_pid(the_pty()), SIGKILL);
    assert_contains(state_in("ford.save.yaml"), "Wolf 2");
}

TEST(the_next_key_tells_of_a_save_that_has_been_tampered_with)
{
    put_file("ford.yaml", FORD);
    launch("ford.yaml");
    press(":note first<Enter>");
    see("first");
    press(":");
    see("Tab");
    put_file("ford.save.yaml", "theirs");
    press("<Esc><Down>");
    see("another program has changed it");
}
