/* The textbook search over (cell, heading), with nothing clever in it to share a bug with ours. */
#ifndef TESTS_PLAIN_ROUTE_H
#define TESTS_PLAIN_ROUTE_H

#include "gridbot.h"

#include <stdlib.h>

typedef struct {
    int width;
    int *costs; /* plus one, so that 0 is unseen */
    gridbot_pose *queue;
    size_t size;
} plain_search;

static inline int *plain_cost(const plain_search *search, gridbot_pose at) {
    return &search->costs[((at.row - 1) * search->width + at.col - 1) * 4 + (int)at.orientation];
}

static inline void plain_visit(plain_search *search, gridbot_pose at, unsigned turn, int cost) {
    at.orientation = (gridbot_orientation)((at.orientation + turn) % 4);
    if (*plain_cost(search, at) == 0) {
        *plain_cost(search, at) = cost;
        search->queue[search->size++] = at;
    }
}

static inline bool plain_matches(gridbot_pose at, gridbot_pose wanted) {
    return at.row == wanted.row && at.col == wanted.col &&
           (wanted.orientation == GRIDBOT_ANY_ORIENTATION || at.orientation == wanted.orientation);
}

/* The fewest commands, or -1. */
static inline int plain_route(const gridbot_route_problem *problem) {
    const gridbot_grid *walls = &problem->walls;
    size_t states = (size_t)walls->height * (size_t)walls->width * 4;
    plain_search search = {walls->width, calloc(states, sizeof(int)),
                           calloc(states, sizeof(gridbot_pose)), 0};
    if (!search.costs || !search.queue) {
        abort();
    }
    bool any = problem->start.orientation == GRIDBOT_ANY_ORIENTATION;
    for (unsigned turn = 0; turn < (any ? 4U : 1U); turn++) {
        plain_visit(&search, problem->start, turn, 1);
    }
    int answer = -1;
    for (size_t next = 0; next < search.size && answer < 0; next++) {
        gridbot_pose at = search.queue[next];
        int cost = *plain_cost(&search, at);
        answer = plain_matches(at, problem->goal) ? cost - 1 : -1;
        plain_visit(&search, at, 1, cost + 1);
        plain_visit(&search, at, 3, cost + 1);
        for (int step = 0; step < problem->max_step; step++) {
            at.row += (at.orientation == GRIDBOT_SOUTH) - (at.orientation == GRIDBOT_NORTH);
            at.col += (at.orientation == GRIDBOT_EAST) - (at.orientation == GRIDBOT_WEST);
            if (!gridbot_grid_contains(walls, at.row, at.col) ||
                gridbot_grid_get(walls, at.row, at.col)) {
                break;
            }
            plain_visit(&search, at, 0, cost + 1);
        }
    }
    free(search.costs);
    free(search.queue);
    return answer;
}

#endif
