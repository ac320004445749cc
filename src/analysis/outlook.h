/* A forecast's counts at one moment, and their telling. */
#pragma once

#include "analysis/playout.h"

enum variant { AS_IT_STANDS, WITHOUT_THE_WALL, VARIANTS };

struct outlook {
    const struct fight *fight;
    struct tally tallies[VARIANTS];
    int variants; /* 1 if there is no wall to do without */
    long wanted;  /* fights of each variant */
    double seconds;
};

void outlook_describe(const struct outlook *outlook, struct page *page);
struct node *outlook_report(const struct outlook *outlook, struct arena *arena);
