/* Random numbers that are the same for a seed on every platform: Wang Yi's wyrand. It passes BigCrush and
 * PractRand, and costs one multiplication, which tells in a forecast. */
#pragma once

#include <stdint.h>

struct rng {
    uint64_t state;
};

/* The upper 64 bits of a product, by long multiplication. */
static inline uint64_t high_product_by_halves(uint64_t a, uint64_t b)
{
    uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    uint64_t inner = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
    uint64_t outer = (a & UINT32_MAX) * (b >> 32) + (inner & UINT32_MAX);
    return (a >> 32) * (b >> 32) + (inner >> 32) + (outer >> 32);
}

static inline uint64_t high_product(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    return (uint64_t)((__uint128_t)a * b >> 64);
#else
    return high_product_by_halves(a, b);
#endif
}

static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t count = rng->state += 0xA0761D6478BD642FU;
    uint64_t twisted = count ^ 0xE7037ED1A0B428DBU;
    return high_product(count, twisted) ^ (count * twisted);
}

/* One of many independent streams from one seed. */
static inline struct rng rng_stream(uint64_t seed, uint64_t stream)
{
    struct rng mixer = {seed};
    mixer.state = rng_next(&mixer) + stream;
    return (struct rng){rng_next(&mixer)};
}

/* From 1 to `sides`. The bias is under one part in 2^44 for a million sides. */
static inline int rng_die(struct rng *rng, int sides)
{
    return (int)high_product(rng_next(rng), (unsigned)sides) + 1;
}
