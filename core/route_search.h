#ifndef GRIDBOT_ROUTE_SEARCH_H
#define GRIDBOT_ROUTE_SEARCH_H

#include "gridbot.h"

/* A straight part of a route, of any length. */
typedef struct {
    uint16_t length;
    uint8_t heading;
} leg;

/* A shortest route enters no cell twice, so it has fewer legs than the floor has cells. */
typedef struct {
    leg *legs;
    size_t count;
} itinerary;

enum { SEARCH_ALIGNMENT = 64 };

/* A multiple of SEARCH_ALIGNMENT. */
size_t gridbot_search_memory_size(int height, int width);

/* Appends the legs of a shortest route, or returns false if there is none. The start and the goal
 * are free cells, more than one move apart. */
bool gridbot_search(const gridbot_route_problem *problem, void *memory, itinerary *route);

#endif
