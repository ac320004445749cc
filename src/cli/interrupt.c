#include "cli/interrupt.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t pressed;

static void note(int signal_number)
{
    (void)signal_number;
    pressed = 1;
}

void interrupt_catch(void)
{
    struct sigaction action = {.sa_handler = note};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}

bool interrupted(void)
{
    if (!pressed)
        return false;
    pressed = 0;
    return true;
}
