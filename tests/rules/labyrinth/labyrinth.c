#include "rules/labyrinth/wall.h"
#include "support/chaos.h"

static void holds(const struct fight *fight)
{
    EACH_FORMATION (wall, fight)
        ck_assert(!formation_stands(fight, wall) || (formation_size(wall) >= 2 && wall->leader));
}

TEST_EACH(random_play_can_be_saved_undone_and_redone, 6)
{
    start_file("data/examples/4-labyrinth.yaml");
    if (_i % 2)
        play("set fight options.wall-attack=group options.forming=speed-roll");
    ck_assert_int_gt(chaos((uint64_t)_i, 250, holds), 40);
}
