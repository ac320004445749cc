#include "field.h"

static const struct {
    const char *keys;
    const char *hp;
} HIT_POINTS[] = {{"con: 11", "11"}, {"siz: 12", "11"},       {"siz: 13", "12"},      {"siz: 8", "10"},
                  {"siz: 4", "9"},   {"pow: 16", "11"},       {"pow: 17", "12"},      {"pow: 5", "11"},
                  {"pow: 4", "10"},  {"con: 1, siz: 1", "1"}, {"con: 18, hp: 7", "7"}};

TEST_EACH(hit_points_come_from_con_siz_and_pow_unless_stated, COUNT_OF(HIT_POINTS))
{
    start("combatants: [{name: Asa, %s}]", HIT_POINTS[_i].keys);
    expect("combatants.Asa.max-hp", HIT_POINTS[_i].hp);
}

TEST(derived_hit_points_follow_con_and_stated_ones_do_not)
{
    start("combatants: [Asa]");
    play("set Asa con=14");
    expect("combatants.Asa.max-hp", "14");
    play("set Asa hp=9");
    play("set Asa con=15");
    expect("combatants.Asa.max-hp", "9");
}

/* One blow on 60 hit points: legs, abdomen and head 20, chest 21, arms 19. */
static const struct {
    const char *location;
    int damage;
    const char *status, *hp, *conditions;
} BLOWS[] = {{"right-leg", 19, "up", "41", "[]"},
             {"left-leg", 20, "up", "40", "[prone]"},
             {"left-leg", 40, "down", "20", "[prone]"},
             {"left-leg", 59, "down", "20", "[prone]"},
             {"left-leg", 60, "down", "20", "[severed left-leg, prone]"},
             {"right-arm", 37, "up", "23", "[]"},
             {"left-arm", 38, "down", "22", "[]"},
             {"abdomen", 19, "up", "41", "[]"},
             {"abdomen", 20, "down", "40", "[]"},
             {"chest", 20, "up", "40", "[]"},
             {"chest", 21, "down", "39", "[]"},
             {"head", 20, "down", "40", "[]"},
             {"head", 61, "dead", "-1", "[]"}};

TEST_EACH(a_wound_does_what_its_location_says, COUNT_OF(BLOWS))
{
    start("combatants: [{name: Asa, hp: 60}]");
    play("damage Asa %d location=%s", BLOWS[_i].damage, BLOWS[_i].location);
    expect("combatants.Asa.status", BLOWS[_i].status);
    expect("combatants.Asa.hp", BLOWS[_i].hp);
    expect("combatants.Asa.conditions", BLOWS[_i].conditions);
}

TEST(three_times_its_hit_points_in_the_head_kills)
{
    start("combatants: [{name: Asa, hp: 60, locations: [{name: head, from: 1, to: 20, hp: 4}]}]");
    play("damage Asa 11 location=head");
    expect("combatants.Asa.status", "down");
    play("damage Asa 1 location=head");
    expect("combatants.Asa.status", "dead");
}

TEST(only_one_blow_severs)
{
    start("combatants: [{name: Asa, hp: 60}]");
    play("damage Asa 30 location=left-arm");
    play("damage Asa 27 location=left-arm");
    expect("combatants.Asa.conditions", "[]");
}

TEST(a_severed_leg_is_not_healed)
{
    vikings_loose();
    play("damage Asa 18 location=left-leg");
    play("heal Asa 12 location=left-leg");
    expect("combatants.Asa.status", "up");
    refused("stand Asa", "leg");
    play("clear Asa severed");
    play("stand Asa");
}

TEST(a_location_has_at_least_2_hit_points)
{
    start("combatants: [{name: Asa, hp: 3}]");
    expect("combatants.Asa.status", "up");
    play("damage Asa 9 location=left-arm");
    expect("combatants.Asa.wounds", "{left-arm: 2}");
}

TEST(at_2_hit_points_the_wounded_are_down_and_at_0_dead)
{
    start("combatants: [{name: Asa, hp: 12}, {name: Rat, hp: 2}]");
    expect("combatants.Rat.status", "up");
    play("damage Asa 9");
    expect("combatants.Asa.status", "up");
    play("damage Asa 1");
    expect("combatants.Asa.status", "down");
    expect("combatants.Asa.wounds", "{}");
    play("damage Asa 2");
    expect("combatants.Asa.status", "dead");
}

TEST(a_useless_arm_drops_what_it_holds)
{
    vikings_loose();
    play("damage Asa 5 location=left-arm");
    expect_modifiers("Asa", "0 0 null 0");
    refused("take Asa shield", "left arm");
    play("damage Bo 5 location=right-arm");
    expect_modifiers("Bo", "null 0 0 0");
    refused("attack Bo Knut", "right arm");
    play("heal Bo 1 location=right-arm");
    refused("attack Bo Knut", "dropped");
    play("take Bo sword");
    expect_modifiers("Bo", "0 0 0 0");
}

TEST(a_leg_that_gave_way_cannot_stand_unless_the_gm_says_so)
{
    vikings_loose();
    play("damage Asa 6 location=right-leg");
    refused("stand Asa", "leg");
    play("stand! Asa");
    play("damage Asa 1 location=head");
    expect("combatants.Asa.conditions", "[]");
}

TEST(twice_its_hit_points_in_the_body_bleeds_each_round)
{
    vikings_loose();
    play("damage Asa 6 location=abdomen");
    play("round");
    expect("combatants.Asa.hp", "12");
    expect("combatants.Asa.dying", "true");
    play("damage Asa 6 location=abdomen");
    play("round");
    play("round");
    expect("combatants.Asa.hp", "4");
    expect("combatants.Asa.wounds", "{abdomen: 12}");
    for (int i = 0; i < 6; i++)
        play("round");
    expect("combatants.Asa.hp", "0");
    expect("combatants.Asa.status", "dead");
}

TEST(first_aid_stops_dying_and_bleeding_and_heals_1d3)
{
    vikings_loose();
    refused("first-aid Bo Asa", "no wound");
    play("damage Asa 1 location=left-leg");
    play("damage Asa 14 location=head");
    play("first-aid Bo Asa roll=11");
    expect("combatants.Asa.bleeding", "true");
    assert_contains(question_at("first-aid Bo Asa roll=10"), "regains");
    play("first-aid Bo Asa roll=10 healing=2");
    play("round");
    expect("combatants.Asa.wounds", "{left-leg: 1, head: 12}");
    expect("combatants.Asa.hp", "5");
    expect("combatants.Asa.dying", "false");
    play("damage Asa 5");
    refused("first-aid Bo Asa", "dead");
}

TEST(healing_brings_the_fallen_back)
{
    vikings_loose();
    play("damage Asa 7 location=head");
    play("heal Asa 1");
    expect("combatants.Asa.status", "down");
    play("heal Asa 9 location=head");
    expect("combatants.Asa.status", "up");
    expect("combatants.Asa.hp", "18");
    expect("combatants.Asa.wounds", "{}");
}

TEST(a_status_that_the_gm_sets_stays)
{
    vikings_loose();
    play("set Asa status=down");
    play("condition Asa cold");
    expect("combatants.Asa.status", "down");
    play("damage Bo 6 location=head");
    play("set Bo status=up");
    expect("combatants.Bo.status", "up");
    play("damage Bo 1");
    expect("combatants.Bo.status", "down");
}

TEST(stated_wounds_count_against_the_total_and_have_their_effects)
{
    start("combatants: [{name: Asa, hp: 18, shield: large, wounds: {left leg: 6, left-arm: 5}}, {name: Bo, "
          "wounds: {head: 4}}]");
    expect("combatants.Asa.hp", "7");
    expect("combatants.Asa.conditions", "[prone]");
    expect("combatants.Asa.shield.dropped", "true");
    expect("combatants.Bo.status", "down");
    play("set Bo wounds.head=1");
    expect("combatants.Bo.hp", "10");
    expect("combatants.Bo.status", "up");
}

TEST(a_berserk_has_twice_the_hit_points_while_it_lasts)
{
    vikings_loose();
    play("berserk Asa");
    expect("combatants.Asa.max-hp", "36");
    play("damage Asa 11 location=head");
    expect("combatants.Asa.status", "up");
    play("calm Asa");
    expect("combatants.Asa.hp", "7");
    expect("combatants.Asa.status", "down");
    play("condition Bo berserk rounds=1");
    play("damage Bo 20");
    play("round");
    expect("combatants.Bo.status", "dead");
}

TEST(a_beast_has_its_own_locations)
{
    start("combatants: [{name: Asa, like: hero}, {name: Worm, like: lindworm}]");
    play("attack Asa Worm attack=50 defence=none location=16 damage=7");
    play("attack Asa Worm attack=50 defence=none location=6 damage=7");
    expect("combatants.Worm.wounds", "{tail: 2, belly: 5}");
    invalid("damage Worm 1 location=chest", "coils");
}

TEST(a_locations_kind_is_guessed_from_its_name)
{
    start("combatants: [{name: Roc, hp: 30, locations: [{name: wing, to: 5}, {name: leg, from: 6, to: 9}, "
          "{name: head, from: 10}, {name: breast, from: 11, to: 20}]}]");
    play("damage Roc 99 location=wing");
    expect("combatants.Roc.wounds", "{wing: 18}");
    play("heal Roc 99 location=wing");
    play("damage Roc 10 location=leg");
    expect("combatants.Roc.status", "up");
    play("damage Roc 10 location=breast");
    expect("combatants.Roc.status", "down");
}

TEST_EACH(armour_is_a_number_a_map_or_a_kind, 4)
{
    static const char *const ARMOURS[] = {"5", "{default: 1, chest: 5}", "{body: 5}", "mail"};
    start("combatants: [{name: Asa, like: hero, armour: %s}, {name: Knut, like: raider}]", ARMOURS[_i]);
    play("attack Knut Asa attack=50 defence=none location=12 damage=7");
    expect("combatants.Asa.wounds", "{chest: 2}");
}

TEST(a_bare_armour_replaces_all_of_the_librarys)
{
    start("combatants: [{name: Asa, like: hero, armour: 0}, {name: Knut, like: raider}]");
    play("attack Knut Asa attack=50 defence=none location=20 damage=3");
    expect("combatants.Asa.wounds", "{head: 3}");
}

TEST(what_does_not_add_up_is_reported)
{
    assert_contains(problems_of("combatants: [{name: A, armour: lether}]"), "did you mean \"leather\"");
    assert_contains(problems_of("combatants: [{name: A, armour: {haed: 3}}]"), "did you mean \"head\"");
    assert_contains(problems_of("combatants: [{name: A, locations: [{name: blob, from: 1, to: 19}]}]"),
                    "no hit location for a d20 of 20");
    assert_contains(problems_of("combatants: [{name: A, damage-modifier: lots}]"), "damage-modifier");
    assert_contains(problems_of("combatants: [{name: A, damage-modifier: [1]}]"), "write dice");
    assert_contains(problems_of("combatants: [{name: A, shield: {hp: 9}}]"), "needs a size");
    assert_contains(
        problems_of("combatants: [{name: A, locations: [a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u]}]"),
        "only 20");
}
