#include "store/yaml.h"
#include "store/files.h"

static const struct node *read_text(const char *text)
{
    struct diagnostics diagnostics = {0};
    const struct node *root = yaml_read(test_arena(), "a.yaml", text, strlen(text), &diagnostics);
    said(&diagnostics);
    return root;
}

static const struct node *read_exactly(const char *text)
{
    struct diagnostics diagnostics = {0};
    const struct node *root = yaml_read_exact(test_arena(), text, strlen(text), &diagnostics);
    ck_assert_str_eq(said(&diagnostics), "");
    return root;
}

static const char *written(const struct node *root)
{
    struct buffer text = {0};
    yaml_write(&text, root);
    return buffer_finish(&text, test_arena());
}

static void assert_reads_as(const char *typed, const char *clean)
{
    const struct node *root = read_text(typed);
    ck_assert_msg(root && !*last_said(), "%s\n%s", typed, last_said());
    ck_assert_msg(node_equal(root, read_exactly(clean)), "%s\nwas read as\n%s", typed, written(root));
}

static const char *const FORGIVEN[][2] = {
    {"name:\u00A0Ari\u202Fthe\u00A0Red", "name: Ari the Red"},
    {"a:\n\u00A0\u00A0b: 1\u200B", "a: {b: 1}"},
    {"name: “One-Eye”", "name: One-Eye"},
    {"name: „Einauge“  # German", "name: Einauge"},
    {"“name”: ‘Ari’s man’", "name: Ari’s man"},
    {"title: “Day 2: #1, it's on”", "title: \"Day 2: #1, it's on\""},
    {"name: “Ari “the Red” Olafsson”", "name: Ari “the Red” Olafsson"},
    {"name: “Ari\"", "name: Ari"},
    {"- [“Ari, the Red”, ‘Bui’]\n- {name: “Eir”, “hp”: 3}", "[['Ari, the Red', Bui], {name: Eir, hp: 3}]"},
    {"a:\n  – name: Ari\n    hp: 3\n  — name: Bui\n  •\tEir\n  * Úlfr",
     "a: [{name: Ari, hp: 3}, {name: Bui}, Eir, Úlfr]"},
    {"name: Bjo\u0308rn\nA\u0301: 1", "{name: Björn, Á: 1}"},
    {"- name:Ari\n  hit points:13\n  shield: {size:large,hp:3}",
     "[{name: Ari, hit points: 13, shield: {size: large, hp: 3}}]"},
    {"a: {length: 2,5 m, hp: 3,skill: 4, b: 1,25}", "a: {length: '2,5 m', hp: 3, skill: 4, b: '1,25'}"},
    {"shield: -\nhp: 3", "{shield: null, hp: 3}"},
    {"```yaml\na: 1\n```\n", "a: 1"},
    {"a:\t1\t\n\t\n\t# a comment\nb: 2\n\x1A", "{a: 1, b: 2}"},
    {"---\n---\na: 1\n---\n", "a: 1"},
    {"name: \x1B[31m\nnotes: \"a\\0b\"", "{name: '␛[31m', notes: a␀b}"},
    {"a: &x {b: 1, c: 2}\nd: {C: 3, <<: *x}", "{a: {b: 1, c: 2}, d: {b: 1, C: 3}}"},
    {"- &x {a: 1}\n- &y {a: 2, b: 2}\n- <<: [*x, *y]", "[{a: 1}, {a: 2, b: 2}, {a: 1, b: 2}]"},
    {"- &n Ari\n- *n\n- &l [1]\n- *l", "[Ari, Ari, [1], [1]]"},
};

TEST_EACH(what_has_one_meaning_is_forgiven_in_silence, COUNT_OF(FORGIVEN))
{
    assert_reads_as(FORGIVEN[_i][0], FORGIVEN[_i][1]);
}

static const char *const PROPER[] = {
    "",
    "- No\n- 007\n- 1:30\n- Null\n- !!str 12\n- C#2\n- see:this\n- http://example.org/a",
    "name: Ari “One-Eye” Olafsson\nnotes: “Run,” he said, “now”\nb: “Run!” he said",
    "notes: |\n  – “quoted”\n  a: b: c #2\n\n  \tindented\nhp: 3",
    "- notes: >-\n    * one\n    hp:3\n  hp: 3",
    "notes: a long\n  – “text”\n  'goes on\n  [and on\nhp: 3",
    "notes: \"a long\n  – “text”: b: \\\" c\n  hp:3\"\nb: 'it''s\n  * so'",
    "notes:\n  a text below\n  its key",
    "a: [1,2, 3,4]\nb: {1: 2,3: 4}\nc: [x\n  “y”, z]",
    "{\n\t\"a\":[1, {\"b\":\"c: d\"}],\n\t\"e\": null\n}",
    "%YAML 1.1\n---\nhp: 12 #2d6\nname: Ari #leader\n...\n",
    "? a\n: b\nlength: 5'6\"",
    "a:\n- b:\n  - - c\n    - d\n  e: -1",
};

TEST_EACH(proper_yaml_is_read_as_it_stands, COUNT_OF(PROPER))
{
    assert_reads_as(PROPER[_i], PROPER[_i]);
}

static const char *const MISTAKEN[][3] = {
    {"a:\n  - name: Ari\n\thp: 13", "a.yaml:3:1: ", "tab"},
    {"a:\n  b: 1\n  \tc: 2", "a.yaml:3:3: ", "tab"},
    {"hit-points: 1\nb: 2\nHit Points: 3", "a.yaml:3:1: ", "twice, here and on line 1"},
    {"- name: Ari\n  name: Bui", "a.yaml:2:3: ", "put a dash"},
    {"title: Þing: day two", "a.yaml:1:12: ", "quotes: \"Þing: day two\""},
    {"notes: \"Run\" he said", "a.yaml:1:13: ", "quotes: '\"Run\" he said'"},
    {"notes: *very* angry", "a.yaml:1:8: ", "quotes"},
    {"notes: @home", "a.yaml:1:8: ", "quotes"},
    {"notes: > 3 of them", "a.yaml:1:8: ", "quotes"},
    {"notes: !important thing", "a.yaml:1:8: ", "quotes"},
    {"notes: [secret] door", "a.yaml:1:17: ", "quotes"},
    {"a:\n  -name: Ari", "a.yaml:2:3: ", "space after it"},
    {"a: 1\nb: \"open\nc: 3", "a.yaml:2:4: ", "never closed"},
    {"a: [1, 2\nb: 3", "a.yaml:2:2: ", "the list starts at line 1, column 4"},
    {"a: 1\nhp 13\nc: 3", "a.yaml:2:1: ", "no colon"},
    {"a: 1\n  b: 2", "a.yaml:2:4: ", "line it up"},
    {"a:\n  - b: 1\n   c: 2", "a.yaml:3:4: ", "indent it"},
    {"a: \"C:\\maps\"", "a.yaml:1:7: ", "backslash"},
    {"a: 1\n---\nb: 2", "a.yaml:2:1: ", "second document"},
    {"a: *nobody", "a.yaml:1:4: ", "anchor &nobody"},
    {"a: &x [*x]", "a.yaml:1:8: ", "has ended"},
    {"<<: 3", "a.yaml:1:5: ", "not a map"},
    {"name: {{hero}}", "a.yaml:1:8: ", "cannot be a key"},
};

TEST_EACH(a_mistake_has_its_place_cause_and_cure, COUNT_OF(MISTAKEN))
{
    ck_assert_msg(!read_text(MISTAKEN[_i][0]), "%s", MISTAKEN[_i][0]);
    assert_contains(last_said(), MISTAKEN[_i][1]);
    assert_contains(last_said(), MISTAKEN[_i][2]);
    ck_assert_msg(strchr(last_said(), '\n')[1] == '\0', "more than one message:\n%s", last_said());
}

TEST(a_number_sign_in_a_name_is_a_warning)
{
    ck_assert_str_eq(node_get_text(read_text("name: Orc #2"), "name"), "Orc");
    assert_contains(last_said(), "a.yaml:1:11: warning: ");
    assert_contains(last_said(), "\"Orc #2\"");
    read_text("- Orc # 2\n- Orc #B\n- 2nd raid #3 again");
    assert_contains(last_said(), "\"Orc # 2\"");
    assert_contains(last_said(), "\"Orc #B\"");
    assert_contains(last_said(), "\"2nd raid #3\"");
}

TEST(a_key_given_twice_alike_is_only_a_warning)
{
    ck_assert_int_eq(read_text("hp: 3\nHP: 3")->count, 1);
    assert_contains(last_said(), "a.yaml:2:1: warning: ");
}

TEST(a_merged_key_gives_way_to_another_spelling)
{
    start("{rules: generic, combatants: [&a {name: Ari, hit points: 12}, {<<: *a, name: Bui, hp: 9}]}");
    expect("combatants.Bui.hp", "9");
}

TEST(one_pass_reports_the_syntax_and_the_content)
{
    const char *problems = problems_of("title: A: b\nrules: generic\ncombatants:\n"
                                       "  - name: Ari\n\thp: 3\n    side: a\n    side: b\n"
                                       "  - name: Bui\n    hp: many\n");
    assert_contains(problems, ":1:9: ");
    assert_contains(problems, ":5:1: ");
    assert_contains(problems, ":7:5: ");
    assert_contains(problems, ":9:9: ");
}

static const char *repeated(const char *start, const char *part, int times, const char *end)
{
    struct buffer text = {0};
    buffer_add(&text, start);
    for (int i = 0; i < times; i++)
        buffer_add(&text, part);
    buffer_add(&text, end);
    return buffer_finish(&text, test_arena());
}

static const char *nested(const char *inside, int depth)
{
    return repeated(repeated("", "[", depth, inside), "]", depth, "");
}

TEST(nesting_stops_at_64)
{
    ck_assert(read_text(nested("", 64)));
    ck_assert(!read_text(nested("", 65)));
    assert_contains(last_said(), "a.yaml:1:65: lists and maps pass the limit of nesting 64 deep");
    ck_assert(!read_text(nested("", 80000)));
}

TEST(nesting_counts_what_an_alias_brings)
{
    ck_assert(read_text(arena_printf(test_arena(), "- &a %s\n- %s", nested("", 40), nested("*a", 23))));
    ck_assert(!read_text(arena_printf(test_arena(), "- &a %s\n- %s", nested("", 40), nested("*a", 24))));
    assert_contains(last_said(), "64 deep");
}

TEST(nodes_stop_at_a_million_once_aliases_are_expanded)
{
    const char *thousand = repeated("[&a [", "x,", 999, "],");
    ck_assert(read_text(repeated(thousand, "*a,", 998, "]")));
    ck_assert(!read_text(repeated(thousand, "*a,", 999, "]")));
    assert_contains(last_said(), "limit of 1000000 nodes");
}

TEST(a_list_of_combatants_stops_at_5000_before_any_is_read)
{
    assert_contains(problems_of(repeated("combatants: [", "a,", 5001, "]")),
                    "test.yaml:1:10014: too many combatants: the limit is 5,000");
}

TEST(text_stops_at_16_mib_once_aliases_are_expanded)
{
    ck_assert(!read_text(repeated(repeated("[&a ", "x", 1 << 16, ","), "*a,", 256, "]")));
    assert_contains(last_said(), "limit of 16 MiB");
}

static const char *const TEXTS[] = {
    "No",  "007",  "1:30", "null",     "~",       "",     " a ",   "a: b", "#2",   "“Ari”", "– a",
    "-",   "2,5",  "hp:3", "a\nb\n",   "\x1B[2J", "%n%s", "it's",  "*a",   "...",  "🛡",  "Orc #2",
    "a\t", "```x", "* a",  "\n... # ", "[a]",     "\"a",  "· a b", "1e3",  "a\\b", "? a",   "<<a",
};

TEST_EACH(any_text_comes_back_as_it_was_written, COUNT_OF(TEXTS))
{
    struct arena *arena = test_arena();
    struct node *root = node_new(arena, NODE_MAP);
    node_put(root, TEXTS[_i], node_text(arena, TEXTS[_i]));
    node_append(node_put(root, "list", node_new(arena, NODE_LIST)), node_text(arena, TEXTS[_i]));
    node_put(node_put(root, "map", node_new(arena, NODE_MAP)), TEXTS[_i], node_text(arena, TEXTS[_i]));
    ck_assert(node_equal(read_exactly(written(root)), root));
    assert_reads_as(written(root), written(root));
}

TEST(bytes_that_are_no_utf8_do_not_spoil_the_document)
{
    struct node *list = node_new(test_arena(), NODE_LIST);
    node_append(list, node_text(test_arena(), "\xED\xA0\x80"));
    node_append(list, node_text(test_arena(), "null"))->plain = true;
    ck_assert_str_eq(read_exactly(written(list))->last->text, "null");
}

TEST(text_is_quoted_where_another_reader_would_type_it)
{
    struct arena *arena = test_arena();
    struct node *root = node_new(arena, NODE_MAP);
    node_put(root, "name", node_text(arena, "no"));
    node_put(root, "code", node_text(arena, "010"));
    node_put(root, "hp", node_int(arena, 10));
    node_put(root, "damage", node_text(arena, "1D8+1"));
    node_put(root, "notes", node_text(arena, "Þóra \xFF"));
    node_append(node_put(root, "ranks", node_new(arena, NODE_LIST)), node_flag(arena, true));
    ck_assert_str_eq(written(root),
                     "name: 'no'\ncode: '010'\nhp: 10\ndamage: 1D8+1\nnotes: Þóra \uFFFD\nranks: [true]\n");
}
