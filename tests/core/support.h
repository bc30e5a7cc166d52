/* cmocka, and grids drawn as text. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "gridbot.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { N = GRIDBOT_NORTH, E = GRIDBOT_EAST, S = GRIDBOT_SOUTH, W = GRIDBOT_WEST };
enum { ANY = GRIDBOT_ANY_ORIENTATION };

static const int DOWN[] = {-1, 0, 1, 0};
static const int RIGHT[] = {0, 1, 0, -1};

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline gridbot_pose pose(int row, int col, int orientation) {
    return (gridbot_pose){row, col, (gridbot_orientation)orientation};
}

static inline void assert_pose(gridbot_pose found, gridbot_pose expected) {
    assert_int_equal(found.row, expected.row);
    assert_int_equal(found.col, expected.col);
    assert_int_equal(found.orientation, expected.orientation);
}

/* Sets the cells whose symbol is one of `symbols`. `rows` ends with NULL. */
static inline gridbot_grid draw(uint64_t *words, const char *symbols, const char *const *rows) {
    gridbot_grid grid = {0, (int)strlen(rows[0]), words};
    while (rows[grid.height]) {
        grid.height++;
    }
    memset(words, 0, GRIDBOT_GRID_WORDS(grid.height, grid.width) * sizeof *words);
    for (int row = 1; row <= grid.height; row++) {
        for (int col = 1; col <= grid.width; col++) {
            if (strchr(symbols, rows[row - 1][col - 1])) {
                gridbot_grid_set(&grid, row, col);
            }
        }
    }
    return grid;
}

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define GRID(...) draw((uint64_t[GRIDBOT_TRACE_MAX_SIDE]){0}, "#", ROWS(__VA_ARGS__))

static inline int below(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)bound);
}

#endif
