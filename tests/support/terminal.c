#include "support/terminal.h"

#include "base/buffer.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vterm.h>

#define PATIENCE 30000 /* milliseconds: a guard against hangs, on a busy machine under sanitizers */
#define COLUMNS_MAX 500

#ifdef __APPLE__
#define UTF8_LOCALE "en_US.UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

struct pty {
    pid_t pid;
    int master;   /* -1 once hung up */
    int lifeline; /* a pipe whose other end closes when the program ends */
    int status;   /* -1 until then */
    bool full_screen;
    VTerm *vterm;
    VTermScreen *screen;
    struct buffer text;
};

static void check(bool succeeded, const char *what)
{
    if (!succeeded) {
        perror(what);
        abort();
    }
}

static void set_size(int master, int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ioctl(master, TIOCSWINSZ, &size);
}

static _Noreturn void become_program(int slave, const char *const *argv, const char *const *settings)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(slave, fd);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", UTF8_LOCALE, 1);
    unsetenv("NO_COLOR");
    unsetenv("LINES");
    unsetenv("COLUMNS");
    for (; settings && *settings; settings++)
        putenv(xstrdup(*settings));
    execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(127);
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    if (property == VTERM_PROP_ALTSCREEN)
        ((struct pty *)context)->full_screen = value->boolean;
    return 1;
}

static void open_screen(struct pty *pty, int columns, int rows)
{
    static const VTermScreenCallbacks CALLBACKS = {.settermprop = note_property};
    pty->vterm = vterm_new(rows, columns);
    vterm_set_utf8(pty->vterm, 1);
    pty->screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(pty->screen, &CALLBACKS, pty);
    vterm_screen_enable_altscreen(pty->screen, 1);
    vterm_screen_reset(pty->screen, 1);
}

struct pty *pty_start(const char *const *argv, const char *const *settings, int columns, int rows)
{
    struct pty *pty = xcalloc(1, sizeof *pty);
    open_screen(pty, columns, rows);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    check(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0, "pseudo-terminal");
    int slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC), lifeline[2];
    check(slave >= 0 && pipe(lifeline) == 0, "pseudo-terminal");
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    fcntl(lifeline[0], F_SETFD, FD_CLOEXEC);
    set_size(pty->master, columns, rows);

    pty->pid = fork();
    check(pty->pid >= 0, "fork");
    if (pty->pid == 0)
        become_program(slave, argv, settings);
    close(slave);
    close(lifeline[1]);
    pty->lifeline = lifeline[0];
    pty->status = -1;
    return pty;
}

void pty_free(struct pty *pty)
{
    if (pty->status < 0)
        kill(pty->pid, SIGKILL);
    pty_hang_up(pty);
    if (pty->status < 0)
        waitpid(pty->pid, NULL, 0);
    close(pty->lifeline);
    vterm_free(pty->vterm);
    buffer_free(&pty->text);
    free(pty);
}

pid_t pty_pid(const struct pty *pty)
{
    return pty->pid;
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

/* The events that came, or 0. */
static int await_events(int fd, short events, int milliseconds)
{
    struct pollfd watched = {.fd = fd, .events = events};
    return fd >= 0 && poll(&watched, 1, milliseconds) > 0 ? watched.revents : 0;
}

bool pty_read(struct pty *pty, int milliseconds)
{
    char bytes[16384];
    ssize_t length =
        await_events(pty->master, POLLIN, milliseconds) ? read(pty->master, bytes, sizeof bytes) : 0;
    if (length > 0)
        vterm_input_write(pty->vterm, bytes, (size_t)length);
    return length > 0;
}

/* It reads as it writes, since a program whose output is not read stops reading too. */
void pty_send(struct pty *pty, const char *bytes, size_t length)
{
    while (length > 0 && pty->master >= 0) {
        ssize_t written = write(pty->master, bytes, length);
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
            continue;
        }
        int events = errno == EAGAIN ? await_events(pty->master, POLLIN | POLLOUT, PATIENCE) : 0;
        if (!pty_read(pty, 0) && (!(events & POLLOUT) || events & POLLHUP))
            return;
    }
}

/* What a key sends depends on the modes that the program has set, which libvterm follows. */
static void send_from_vterm(struct pty *pty)
{
    char bytes[256];
    size_t length;
    while ((length = vterm_output_read(pty->vterm, bytes, sizeof bytes)) > 0)
        pty_send(pty, bytes, length);
}

/* Types the first key, and returns the rest. */
static const char *type_key(struct pty *pty, const char *keys)
{
    static const struct {
        const char *name;
        VTermKey key;
        VTermModifier modifier;
    } NAMED[] = {
        {"<Enter>", VTERM_KEY_ENTER},
        {"<Esc>", VTERM_KEY_ESCAPE},
        {"<Tab>", VTERM_KEY_TAB},
        {"<BackTab>", VTERM_KEY_TAB, VTERM_MOD_SHIFT},
        {"<Backspace>", VTERM_KEY_BACKSPACE},
        {"<Delete>", VTERM_KEY_DEL},
        {"<Up>", VTERM_KEY_UP},
        {"<Down>", VTERM_KEY_DOWN},
        {"<Left>", VTERM_KEY_LEFT},
        {"<Right>", VTERM_KEY_RIGHT},
        {"<Home>", VTERM_KEY_HOME},
        {"<End>", VTERM_KEY_END},
        {"<PageUp>", VTERM_KEY_PAGEUP},
        {"<PageDown>", VTERM_KEY_PAGEDOWN},
    };
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (strncmp(keys, NAMED[i].name, strlen(NAMED[i].name)) == 0) {
            vterm_keyboard_key(pty->vterm, NAMED[i].key, NAMED[i].modifier);
            send_from_vterm(pty);
            return keys + strlen(NAMED[i].name);
        }
    }
    if (strncmp(keys, "<C-", 3) == 0 && keys[3] && keys[4] == '>') {
        pty_send(pty, &(char){(char)(keys[3] & 0x1F)}, 1);
        return keys + strlen("<C-r>");
    }
    int32_t character;
    size_t length = (size_t)text_decode(keys, &character);
    pty_send(pty, keys, length);
    return keys + length;
}

int pty_type(struct pty *pty, const char *keys)
{
    int count = 0;
    for (; *keys; count++)
        keys = type_key(pty, keys);
    return count;
}

void pty_paste(struct pty *pty, const char *text)
{
    vterm_keyboard_start_paste(pty->vterm);
    send_from_vterm(pty);
    pty_send(pty, text, strlen(text));
    vterm_keyboard_end_paste(pty->vterm);
    send_from_vterm(pty);
}

void pty_mouse(struct pty *pty, enum pty_button button, int column, int row)
{
    vterm_mouse_move(pty->vterm, row, column, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, (int)button, true, VTERM_MOD_NONE);
    if (button == PTY_CLICK)
        vterm_mouse_button(pty->vterm, (int)button, false, VTERM_MOD_NONE);
    send_from_vterm(pty);
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    vterm_set_size(pty->vterm, rows, columns);
    set_size(pty->master, columns, rows);
}

static bool await_text(struct pty *pty, const char *text, bool wanted)
{
    while ((strstr(pty_text(pty), text) != NULL) != wanted)
        if (!pty_read(pty, PATIENCE))
            return false;
    return true;
}

bool pty_await(struct pty *pty, const char *text)
{
    return await_text(pty, text, true);
}

bool pty_await_absence(struct pty *pty, const char *text)
{
    return await_text(pty, text, false);
}

int pty_await_exit(struct pty *pty)
{
    while (pty->status < 0 && pty_read(pty, PATIENCE))
        ;
    int status;
    if (pty->status < 0 && await_events(pty->lifeline, POLLIN, PATIENCE) && waitpid(pty->pid, &status, 0) > 0)
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return pty->status;
}

static void add_row(struct pty *pty, int row)
{
    int rows, columns;
    vterm_get_size(pty->vterm, &rows, &columns);
    char bytes[COLUMNS_MAX * 4];
    size_t length =
        vterm_screen_get_text(pty->screen, bytes, sizeof bytes, (VTermRect){row, row + 1, 0, columns});
    buffer_add_bytes(&pty->text, bytes, length < sizeof bytes ? length : sizeof bytes);
    buffer_add_char(&pty->text, '\n');
}

const char *pty_text(struct pty *pty)
{
    int rows, columns;
    vterm_get_size(pty->vterm, &rows, &columns);
    buffer_truncate(&pty->text, 0);
    for (int row = 0; row < rows; row++)
        add_row(pty, row);
    return buffer_text(&pty->text);
}

bool pty_find(struct pty *pty, const char *text, int *column, int *row)
{
    const char *at = pty_text(pty), *found = strstr(at, text);
    *column = *row = 0;
    while (found && at < found) {
        int32_t character;
        at += text_decode(at, &character);
        *row += character == '\n';
        *column = character == '\n' ? 0 : *column + text_character_width(character);
    }
    return found != NULL;
}

struct pty_look pty_look_at(struct pty *pty, int column, int row)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(pty->screen, (VTermPos){row, column}, &cell);
    return (struct pty_look){cell.attrs.bold, cell.attrs.underline != 0, cell.attrs.reverse,
                             !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)};
}

bool pty_is_full_screen(const struct pty *pty)
{
    return pty->full_screen;
}
