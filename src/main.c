/* The one place that knows both front ends. */
#include "cli/cli.h"

int main(int argc, char **argv)
{
    static const struct full_screen SCREEN = {0};
    return cli_main(argc, argv, &SCREEN);
}
