/* SplitMix64: integer arithmetic only, so a seed gives the same case on every machine. C leaves
 * the order of arguments and initialisers open, so draw at most once in a statement. */
#ifndef GRIDBOT_RANDOM_H
#define GRIDBOT_RANDOM_H

#include "geometry.h"

/* With every parameter left to them, seeds below this are the judge's test set. */
enum { TEST_SET_SIZE = 20 };

typedef struct {
    uint64_t state;
} random_source;

static inline int random_below(random_source *random, int bound) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    bits ^= bits >> 31;
    return (int)((bits >> 32) * (uint64_t)bound >> 32);
}

static inline int random_between(random_source *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

static inline bool parameter_in_range(int value, int low, int high) {
    return value == GRIDBOT_FROM_SEED || in_range(value, low, high);
}

static inline int given_or_random(random_source *random, int value, int low, int high) {
    return value == GRIDBOT_FROM_SEED ? random_between(random, low, high) : value;
}

#endif
