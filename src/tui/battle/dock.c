#include "tui/battle/dock.h"

#include "base/number.h"
#include "tui/battle/help.h"

#define SUGGESTION_ROWS 3

struct chooser {
    struct table *table;
    struct picker *picker;
    const struct hint *hints;
    struct pane inside;
};

static void draw_chooser(struct pane screen, void *context)
{
    struct chooser *chooser = context;
    struct picker *picker = chooser->picker;
    const struct pick *pick = picker_selected(picker) ? picker_inspect(picker, picker->selected) : NULL;
    if (pick && pick->id)
        chooser->table->view.selected = pick->id;
    struct pane measure = dock_measure(screen);
    struct dock dock = {picker->title, picker_rows(picker, measure), chooser->hints, .covers_log = true};
    /* A row may have no room for the whole of a long reason. */
    struct page reason = {.arena = pane_arena(screen)};
    if (pick && pick->barred && draw_width(screen, pick->barred) > measure.width / 2)
        page_line(&reason, TONE_WARNING, "%s", pick->barred);
    int below = draw_page_rows(measure, &reason);
    dock.rows += below;
    chooser->inside = table_draw_docked(chooser->table, screen, dock);
    draw_page(pane_take_rows(&chooser->inside, -min_int(below, chooser->inside.height / 2)), &reason,
              FLOW_WRAP, 0);
    picker_draw(picker, chooser->inside);
}

static int handle_pick(struct chooser *chooser, struct input input)
{
    struct picker *picker = chooser->picker;
    int key = input.key;
    if (key == INPUT_CLICK && !pane_contains(chooser->inside, input.x, input.y)) {
        int who = input.target;
        input.target = 0;
        for (int i = 0; who && i < picker->count; i++)
            if (picker->picks[i].id == who)
                input.target = i + 1;
    }
    if (key == INPUT_BACKSPACE && picker->search.text.length == 0)
        return key;
    if (key == INPUT_TAB && hints_have(chooser->hints, key))
        return key;
    if (key == '?' && picker->search.text.length == 0) {
        show_help(chooser->table);
        return INPUT_NONE;
    }
    if (key == ODDS_KEY) {
        chooser->table->odds_hidden = !chooser->table->odds_hidden;
        return INPUT_NONE;
    }
    key = picker_handle(picker, input);
    return key == INPUT_NONE && input.key == INPUT_ENTER ? INPUT_ENTER : key;
}

int dock_pick(struct table *table, struct picker *picker, const struct hint *hints)
{
    picker->takes_barred = true;
    struct chooser chooser = {table, picker, hints};
    struct layer layer = {draw_chooser, &chooser, .opaque = true};
    terminal_push(table->terminal, &layer);
    int key;
    do
        key = handle_pick(&chooser, terminal_read(table->terminal));
    while (key == INPUT_NONE);
    terminal_pop(table->terminal);
    return key;
}

struct typist {
    struct table *table;
    const struct typing *typing;
};

/* Returns the row of the one that is taken. */
static int add_suggestions(const struct editor *editor, struct pane measure, struct page *page)
{
    int focus = 0;
    for (int i = 0, used = measure.width; i < editor->offered.count; i++) {
        int width = draw_width(measure, editor->offered.words[i]);
        if (used + width > measure.width) {
            page_break(page);
            used = 0;
        }
        page_add(page, i + 1 == editor->taken ? TONE_SELECTED : TONE_PLAIN, "%s", editor->offered.words[i]);
        page_add(page, TONE_PLAIN, "  ");
        used += width + 2;
        if (i + 1 == editor->taken)
            focus = page->count - 1;
    }
    return focus;
}

static void draw_typist(struct pane screen, void *context)
{
    const struct typist *typist = context;
    const struct typing *typing = typist->typing;
    const struct editor *editor = &typing->editor;
    struct pane measure = dock_measure(screen);
    struct page page = {.arena = pane_arena(screen)};
    int focus = add_suggestions(editor, measure, &page);
    if (page.count == 0 && typing->problem)
        page_line(&page, TONE_BAD, "%s", typing->problem);
    else if (page.count == 0 && typing->advise)
        page_line(&page, TONE_FAINT, "%s", typing->advise(editor->context, editor_text(editor), page.arena));

    int rows = editor->offered.count ? page.count : draw_page_rows(measure, &page);
    struct dock dock = {typing->title, 1 + min_int(rows, SUGGESTION_ROWS), typing->hints};
    struct pane inside = table_draw_docked(typist->table, screen, dock);
    struct pane line = pane_take_rows(&inside, -1);
    draw_page(inside, &page, editor->offered.count ? FLOW_CUT : FLOW_WRAP,
              scroll_to(0, focus, inside.height, rows));
    pane_take_columns(&line, draw_text(line, 0, 0, TONE_STRONG, typing->lead));
    editor_draw(editor, line);
}

int dock_type(struct table *table, struct typing *typing)
{
    struct typist typist = {table, typing};
    struct layer layer = {draw_typist, &typist, .opaque = true};
    terminal_push(table->terminal, &layer);
    int key;
    for (;;) {
        struct input input = terminal_read(table->terminal);
        key = key_cancels(input.key) ? INPUT_ESCAPE : input.key;
        if (table_scroll(table, input))
            continue;
        if (editor_handle(&typing->editor, input))
            typing->problem = NULL;
        else if (key == INPUT_BACKSPACE || hints_have(typing->hints, key))
            break;
    }
    terminal_pop(table->terminal);
    return key;
}
