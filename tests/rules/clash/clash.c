#include "rules/clash/terrain.h"
#include "support/chaos.h"

static void holds(const struct fight *fight)
{
    EACH_COMBATANT (each, fight) {
        ck_assert(!holds_the_hill(each) || each == clash_hill_holder(fight));
        ck_assert(!is_up(each) || is_routed(each) == (hit_points(each) == 0));
    }
}

TEST_EACH(random_play_can_be_saved_undone_and_redone, 6)
{
    start_file("data/examples/6-clash.yaml");
    ck_assert_int_gt(chaos((uint64_t)_i, 250, holds), 40);
}
