/* text_ascii(), and the tables that it needs. */
#include "base/buffer.h"
#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

#define PARTS_MAX 18 /* the longest decomposition in Unicode */

/* Each of the characters is written as `ascii`. Letters that are a plain one and an accent need no entry. */
static const struct {
    const char *characters;
    const char *ascii;
} SPELLINGS[] = {
    {"þ", "th"},
    {"Þ", "Th"},
    {"ðđ", "d"},
    {"ÐĐ", "D"},
    {"æ", "ae"},
    {"Æ", "Ae"},
    {"œ", "oe"},
    {"Œ", "Oe"},
    {"ø", "o"},
    {"Ø", "O"},
    {"ß", "ss"},
    {"ẞ", "SS"},
    {"ł", "l"},
    {"Ł", "L"},
    {"ħ", "h"},
    {"Ħ", "H"},
    {"ŋ", "ng"},
    {"Ŋ", "Ng"},
    {"ŧ", "t"},
    {"Ŧ", "T"},
    {"ı", "i"},
    {"ƿ", "w"},
    {"Ƿ", "W"},
    {"ʀ", "r"},
    {"─━┄┅┈┉╌╍╴╶╸╺╼╾▬▭¯‾", "-"},
    {"═≡▀▔", "="},
    {"│┃┆┇┊┋╎╏║╵╷╹╻╽╿▏▎▍▕▮¦↕‖", "|"},
    {"╱⁄÷↗↙", "/"},
    {"╲↖↘", "\\"},
    {"╳×✕✖✗✘☒⚔⊗", "x"},
    {"░·…⋯∙⋅", "."},
    {"▒⋮", ":"},
    {"▓", "%"},
    {"▁▂▃", "_"},
    {"←⇐⇦⟵◀◁◂◃◄◅«‹⟨❮≤↩↵⏎↶↺", "<"},
    {"→⇒⇨⟶➜➔➤▶▷▸▹►▻»›⟩❯≥↪↳⇥↷↻", ">"},
    {"↑⇑⇧▲△▴▵⌃", "^"},
    {"↓⇓⇩▼▽▾▿⌄✓✔☑", "v"},
    {"↔⇔⇄⇆≈∼", "~"},
    {"•●◆◈◉★☆✦✱⚑♦♥", "*"},
    {"○◦◯◌◇◊□▫▢☐°", "o"},
    {"■▪▣◼◾≠", "#"},
    {"†‡✝✚☠±", "+"},
    {"‘’‚‛′´ʼ", "'"},
    {"“”„‟″", "\""},
    {"⚠‼¡", "!"},
    {"⟦【", "["},
    {"⟧】", "]"},
};

/* NULL if it has no spelling of its own. */
static const char *spelling_of(int32_t character)
{
    char bytes[5];
    text_encode(character, bytes);
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (strstr(SPELLINGS[i].characters, bytes))
            return SPELLINGS[i].ascii;
    if (text_is_dash(character))
        return "-";
    if (character >= 0x2500 && character <= 0x257F) /* the corners and joints of boxes */
        return "+";
    if (character >= 0x2580 && character <= 0x259F) /* blocks */
        return "#";
    if (character >= 0x2190 && character <= 0x21FF) /* arrows */
        return ">";
    if (character >= 0x25A0 && character <= 0x25FF) /* shapes */
        return "*";
    return NULL;
}

static void add_ascii(struct buffer *ascii, int32_t character)
{
    if (character < 0x80) {
        buffer_add_char(ascii, (char)character);
        return;
    }
    const char *spelling = spelling_of(character);
    if (spelling) {
        buffer_add(ascii, spelling);
        return;
    }
    int32_t parts[PARTS_MAX];
    utf8proc_ssize_t count =
        utf8proc_decompose_char(character, parts, PARTS_MAX, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    if (count < 1 || count > PARTS_MAX || parts[0] == character) {
        buffer_add(ascii, text_character_width(character) ? "?" : "");
        return;
    }
    for (int i = 0; i < count; i++)
        add_ascii(ascii, parts[i]);
}

const char *text_ascii(struct arena *arena, const char *text)
{
    const char *at = text;
    while (*at && (unsigned char)*at < 0x80)
        at++;
    if (!*at)
        return text;

    struct buffer ascii = {0};
    while (*text) {
        int32_t character;
        text += text_decode(text, &character);
        add_ascii(&ascii, character);
    }
    return buffer_finish(&ascii, arena);
}
