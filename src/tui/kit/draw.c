#include "tui/kit/internal.h"

#include "base/number.h"
#include "base/text.h"

#include <wchar.h>

struct pane pane_part(struct pane pane, int x, int y, int width, int height)
{
    struct pane part = {pane.terminal, pane.x + x, pane.y + y, max_int(width, 0), max_int(height, 0)};
    part.clip.x = max_int(part.x, pane.clip.x);
    part.clip.y = max_int(part.y, pane.clip.y);
    part.clip.width = max_int(min_int(part.x + part.width, pane.clip.x + pane.clip.width) - part.clip.x, 0);
    part.clip.height =
        max_int(min_int(part.y + part.height, pane.clip.y + pane.clip.height) - part.clip.y, 0);
    return part;
}

struct pane pane_centre(struct pane pane, int width, int height)
{
    width = min_int(width, pane.width);
    height = min_int(height, pane.height);
    return pane_part(pane, (pane.width - width) / 2, (pane.height - height) / 2, width, height);
}

struct pane pane_take_rows(struct pane *pane, int rows)
{
    struct pane whole = *pane;
    int taken = min_int(rows < 0 ? -rows : rows, whole.height), left = whole.height - taken;
    *pane = pane_part(whole, 0, rows < 0 ? 0 : taken, whole.width, left);
    return pane_part(whole, 0, rows < 0 ? left : 0, whole.width, taken);
}

struct pane pane_take_columns(struct pane *pane, int columns)
{
    struct pane whole = *pane;
    int taken = min_int(columns < 0 ? -columns : columns, whole.width), left = whole.width - taken;
    *pane = pane_part(whole, columns < 0 ? 0 : taken, 0, left, whole.height);
    return pane_part(whole, columns < 0 ? left : 0, 0, taken, whole.height);
}

bool pane_contains(struct pane pane, int x, int y)
{
    struct rect clip = pane.clip;
    return x >= clip.x && x < clip.x + clip.width && y >= clip.y && y < clip.y + clip.height;
}

struct arena *pane_arena(struct pane pane)
{
    return &pane.terminal->frame;
}

const char *draw_form(struct pane pane, const char *text)
{
    text = text_harmless(pane_arena(pane), text);
    return pane.terminal->unicode ? text : text_ascii(pane_arena(pane), text);
}

int draw_width(struct pane pane, const char *text)
{
    return text_width(draw_form(pane, text));
}

/* Puts a character at the cursor. Where the C library gives it another width than ours, as it does when it is
 * older than the character, stand-ins keep the columns straight. */
static void put_character(int32_t character, int width)
{
    wchar_t wide = (wchar_t)character;
    if (character < 0x80)
        waddch(stdscr, (chtype)character);
    else if (wcwidth(wide) == width)
        waddnwstr(stdscr, &wide, 1);
    else
        waddnstr(stdscr, "??", width);
}

/* `text` is in the terminal's form already. */
static int put_text(struct pane pane, int x, int y, enum tone tone, const char *text)
{
    wattrset(stdscr, (int)pane.terminal->tones[tone]);
    bool showing = false;
    while (*text) {
        int32_t character = (unsigned char)*text;
        int width = 1;
        if (character < 0x80) {
            text++;
        } else {
            text += text_decode(text, &character);
            width = text_character_width(character);
        }
        if (width > 0) { /* a mark shows if its letter does */
            bool shows = pane_contains(pane, pane.x + x, pane.y + y) &&
                         pane_contains(pane, pane.x + x + width - 1, pane.y + y);
            if (shows && !showing)
                wmove(stdscr, pane.y + y, pane.x + x);
            showing = shows;
        }
        if (showing)
            put_character(character, width);
        x += width;
    }
    return x;
}

int draw_text(struct pane pane, int x, int y, enum tone tone, const char *text)
{
    return put_text(pane, x, y, tone, draw_form(pane, text));
}

int draw_format(struct pane pane, int x, int y, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(pane_arena(pane), format, arguments);
    va_end(arguments);
    return draw_text(pane, x, y, tone, text);
}

int draw_fitted(struct pane pane, int x, int y, int width, enum tone tone, const char *text)
{
    if (width <= 0)
        return x;
    text = draw_form(pane, text);
    if (!text[text_fit(text, width)])
        return put_text(pane, x, y, tone, text);
    x = put_text(pane, x, y, tone, arena_strndup(pane_arena(pane), text, text_fit(text, width - 1)));
    return put_text(pane, x, y, tone, pane.terminal->unicode ? "…" : "~");
}

/* Fills all that shows of the pane with one character. */
static void flood(struct pane pane, enum tone tone, const char *character)
{
    if (pane.clip.width == 0)
        return;
    int32_t decoded;
    text_decode(draw_form(pane, character), &decoded);
    attr_t look = pane.terminal->tones[tone];
    cchar_t cell;
    setcchar(&cell, (wchar_t[]){(wchar_t)decoded, 0}, look & ~A_COLOR, (short)PAIR_NUMBER((int)look), NULL);
    wattrset(stdscr, A_NORMAL);
    for (int y = 0; y < pane.clip.height; y++) {
        /* Only the usual way of writing clears up the other half of a wide character at either end. */
        mvwaddch(stdscr, pane.clip.y + y, pane.clip.x, ' ');
        mvwaddch(stdscr, pane.clip.y + y, pane.clip.x + pane.clip.width - 1, ' ');
        mvwhline_set(stdscr, pane.clip.y + y, pane.clip.x, &cell, pane.clip.width);
    }
}

int draw_repeated(struct pane pane, int x, int y, int count, enum tone tone, const char *character)
{
    flood(pane_part(pane, x, y, count, 1), tone, character);
    return x + max_int(count, 0);
}

void draw_fill(struct pane pane, enum tone tone)
{
    flood(pane, tone, " ");
}

struct pane draw_box(struct pane pane, enum border border, enum tone tone, const char *title)
{
    static const struct {
        const char *across, *down, *corners[4];
    } LOOKS[] = {
        [BORDER_SINGLE] = {"─", "│", {"┌", "┐", "└", "┘"}},
        [BORDER_DOUBLE] = {"═", "║", {"╔", "╗", "╚", "╝"}},
    };
    int right = pane.width - 1, bottom = pane.height - 1;
    struct pane inside = pane_part(pane, 1, 1, right - 1, bottom - 1);
    draw_fill(inside, TONE_PLAIN);
    for (int far = 0; far < 2; far++) {
        flood(pane_part(pane, 1, far * bottom, inside.width, 1), tone, LOOKS[border].across);
        flood(pane_part(pane, far * right, 1, 1, inside.height), tone, LOOKS[border].down);
    }
    for (int corner = 0; corner < 4; corner++)
        draw_text(pane, corner % 2 * right, corner / 2 * bottom, tone, LOOKS[border].corners[corner]);
    if (title && pane.width > 4) {
        draw_text(pane, 1, 0, tone, " ");
        draw_text(pane, draw_fitted(pane, 2, 0, pane.width - 4, TONE_STRONG, title), 0, tone, " ");
    }
    return inside;
}

void draw_cursor(struct pane pane, int x, int y)
{
    if (pane_contains(pane, pane.x + x, pane.y + y)) {
        pane.terminal->cursor_x = pane.x + x;
        pane.terminal->cursor_y = pane.y + y;
    }
}

static void add_hotspot(struct pane pane, int key, int target)
{
    struct terminal *terminal = pane.terminal;
    terminal->hotspots =
        arena_grow(&terminal->frame, terminal->hotspots, terminal->hotspot_count, sizeof *terminal->hotspots);
    terminal->hotspots[terminal->hotspot_count++] = (struct hotspot){pane.clip, key, target};
}

void draw_target(struct pane pane, int target)
{
    add_hotspot(pane, INPUT_CLICK, target);
}

void draw_button(struct pane pane, int key)
{
    add_hotspot(pane, key, 0);
}
