#include "tui/battle/table.h"

#include "base/number.h"
#include "tui/battle/battlefield.h"
#include "tui/battle/keys.h"
#include "tui/battle/log.h"
#include "tui/battle/sheet.h"

#include <string.h>

#define SHEET_BESIDE_WIDTH 136 /* the least screen on which the sheet has a panel of its own */
#define SHEET_BESIDE_HEIGHT 24
#define DOCK_WIDTH_MIN 80
#define DOCK_ROWS_MIN 4
#define SHEET_ROWS 3
#define BOARD_ROWS_MIN 6
#define LOG_ROWS_MIN 3 /* with the rule over it, for the sheet to show */

void table_notify(struct table *table, const char *format, ...)
{
    struct arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(&arena, format, arguments);
    va_end(arguments);
    if (!strstr(buffer_text(&table->notice), text))
        buffer_printf(&table->notice, "%s%s", table->notice.length ? " " : "", text);
    arena_free(&arena);
}

bool table_scroll(struct table *table, struct input input)
{
    int steps = (input.key == INPUT_WHEEL_DOWN) - (input.key == INPUT_WHEEL_UP);
    int pages = (input.key == INPUT_PAGE_DOWN) - (input.key == INPUT_PAGE_UP);
    if (steps && pane_contains(table->order_pane, input.x, input.y))
        table->view.order.row += steps;
    else if (steps && pane_contains(table->field_pane, input.x, input.y))
        battlefield_scroll(&table->view, steps);
    else
        table->log_back =
            max_int(table->log_back - steps - pages * max_int(table->log_pane.height - 1, 1), 0);
    return steps || pages;
}

static void draw_header(const struct table *table, struct pane *screen)
{
    struct saving saving = session_saving(table->session);
    view_draw_header(&table->view, pane_take_rows(screen, 1), saving.safe ? TONE_FAINT : TONE_BAD,
                     saving.safe ? "saved" : "NOT SAVING");
    if (!saving.trouble)
        return;
    struct page page = {.arena = pane_arena(*screen)};
    page_line(&page, saving.safe ? TONE_WARNING : TONE_BAD, " %s%s", saving.safe ? "" : "S saves elsewhere. ",
              saving.trouble);
    draw_page(pane_take_rows(screen, min_int(draw_page_rows(*screen, &page), 2)), &page, FLOW_WRAP, 0);
}

static struct pane inset(struct pane pane)
{
    return pane_part(pane, 1, 0, pane.width - 2, pane.height);
}

/* 0 where it has no panel of its own. */
static int sheet_width(struct pane screen)
{
    bool beside = screen.width >= SHEET_BESIDE_WIDTH && screen.height >= SHEET_BESIDE_HEIGHT;
    return beside ? min_int(screen.width / 2, screen.width - DOCK_WIDTH_MIN) : 0;
}

struct pane dock_measure(struct pane screen)
{
    return inset(pane_part(screen, 0, 0, screen.width - sheet_width(screen), 0));
}

/* Takes the pane's first line. */
static void draw_rule(struct pane *pane, const char *title)
{
    struct pane line = pane_take_rows(pane, 1);
    draw_repeated(line, 0, 0, line.width, TONE_FAINT, "─");
    if (title)
        draw_fitted(line, 1, 0, line.width - 2, TONE_STRONG, arena_printf(pane_arena(line), " %s ", title));
}

/* In place of the rule over the log. Returns false if there is nothing to say. */
static bool draw_notice(const struct table *table, struct pane *pane)
{
    if (table->notice.length == 0)
        return false;
    struct page page = {.arena = pane_arena(*pane)};
    page_add(&page, TONE_SELECTED, "%s", buffer_text(&table->notice));
    struct pane bar =
        pane_take_rows(pane, clamp(draw_page_rows(inset(*pane), &page), 1, max_int(pane->height / 2, 1)));
    draw_fill(bar, TONE_SELECTED);
    draw_page(inset(bar), &page, FLOW_WRAP, 0);
    return true;
}

/* Between the board and the key bar, in a single column or beside the sheet. */
static struct pane draw_foot(struct table *table, struct pane foot, int beside, const struct dock *dock)
{
    if (beside)
        draw_sheet_panel(&table->view, pane_take_columns(&foot, -beside));
    struct pane docked = pane_take_rows(&foot, dock ? -(dock->rows + 1) : 0);
    if (!dock)
        view_draw_ending(&table->view, &foot);
    bool sheet_above = !beside && foot.height > SHEET_ROWS + LOG_ROWS_MIN, sheet_is_cut = false;
    if (sheet_above)
        sheet_is_cut =
            draw_sheet(&table->view, pane_take_rows(&foot, max_int(SHEET_ROWS, foot.height * 2 / 5)));
    if ((dock || !draw_notice(table, &foot)) && (sheet_above || table->log_back)) {
        struct pane rule = pane_part(foot, 0, 0, foot.width - 1, 1);
        draw_rule(&foot, table->log_back ? "Earlier: PgDn goes on" : NULL);
        if (sheet_is_cut && !dock)
            draw_text(rule, rule.width - draw_width(rule, SHEET_GOES_ON), 0, TONE_FAINT, SHEET_GOES_ON);
    }
    table->log_pane = inset(foot);
    draw_log(table, table->log_pane, dock ? dock->pending : NULL);
    if (dock && docked.height > 1)
        draw_rule(&docked, dock->title);
    return inset(docked);
}

static struct pane draw_screen(struct table *table, struct pane screen, const struct dock *dock)
{
    int beside = sheet_width(screen);
    draw_hints(screen, dock ? dock->hints : key_hints(table, pane_arena(screen)));
    pane_take_rows(&screen, -1);
    draw_header(table, &screen);

    /* The board keeps its size while the GM is asked, unless the question would leave no line for the log. */
    int foot = screen.height >= 20 ? 9 + (screen.height - 22) * 3 / 10 : screen.height / 3;
    if (dock && !dock->covers_log)
        foot = max_int(foot, min_int(dock->rows + 2, screen.height - BOARD_ROWS_MIN));
    if (dock)
        foot = max_int(foot, 1 + min_int(dock->rows, DOCK_ROWS_MIN));
    struct pane board = pane_take_rows(&screen, max_int(screen.height - foot, 0));
    table->field_pane = view_draw_board(&table->view, board);
    table->order_pane = pane_part(board, table->field_pane.width, 0, board.width, board.height);
    return draw_foot(table, screen, beside, dock);
}

void table_draw(struct pane screen, void *table)
{
    draw_screen(table, screen, NULL);
}

struct pane table_draw_docked(struct table *table, struct pane screen, struct dock dock)
{
    return draw_screen(table, screen, &dock);
}
