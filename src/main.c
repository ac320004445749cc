/* The one place that knows both front ends. */
#include "cli/cli.h"
#include "tui/tui.h"

int main(int argc, char **argv)
{
    static const struct full_screen SCREEN = {.play = tui_play, .watch = tui_watch};
    return cli_main(argc, argv, &SCREEN);
}
