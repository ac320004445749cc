/* A real program in a pseudo-terminal, whose screen is read through libvterm.
 *
 * Nothing here sleeps: to wait is to read the program's output until the screen says so. It needs nothing of
 * Check, so benchmarks use it too; tests use it through screen.h. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

struct pty;

/* `argv` is searched for in $PATH. The program has this process's environment with TERM=xterm-256color, a
 * UTF-8 locale and no NO_COLOR, and then `settings`: NAME=VALUE, NULL-terminated, or NULL. */
struct pty *pty_start(const char *const *argv, const char *const *settings, int columns, int rows);
/* Kills the program if it still runs. */
void pty_free(struct pty *pty);
pid_t pty_pid(const struct pty *pty);

/* Types UTF-8 text, in which these stand for keys: <Enter> <Esc> <Tab> <BackTab> <Backspace> <Delete> <Up>
 * <Down> <Left> <Right> <Home> <End> <PageUp> <PageDown>, and <C-r> and its kin. Returns how many keys that
 * was. */
int pty_type(struct pty *pty, const char *keys);
void pty_send(struct pty *pty, const char *bytes, size_t length);
void pty_paste(struct pty *pty, const char *text);

enum pty_button { PTY_CLICK = 1, PTY_WHEEL_UP = 4, PTY_WHEEL_DOWN = 5 };

/* Columns and rows count from 0. */
void pty_mouse(struct pty *pty, enum pty_button button, int column, int row);
void pty_resize(struct pty *pty, int columns, int rows);
/* As when the terminal's window is closed. */
void pty_hang_up(struct pty *pty);

/* Takes in one piece of output, waiting so long for it. Returns false if none came. */
bool pty_read(struct pty *pty, int milliseconds);
/* Each reads until the text is on the screen, or is not. False if the program ends or stays silent first. */
bool pty_await(struct pty *pty, const char *text);
bool pty_await_absence(struct pty *pty, const char *text);
/* The exit status; or 128 and the signal that ended it; or -1 if it goes on. */
int pty_await_exit(struct pty *pty);

/* The screen, with a newline after each row. Valid until the next call. */
const char *pty_text(struct pty *pty);
/* Where the text first is on the screen. */
bool pty_find(struct pty *pty, const char *text, int *column, int *row);

struct pty_look {
    bool bold, underlined, reversed, coloured;
};

struct pty_look pty_look_at(struct pty *pty, int column, int row);
/* Whether the program has the alternate screen, which it must give back. */
bool pty_is_full_screen(const struct pty *pty);
