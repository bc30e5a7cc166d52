/* Breadth-first search from both ends, 64 cells at a time.
 *
 * Searching cells alone fails, because what a cell costs to leave depends on how the robot faces.
 * But the full heading is more than is needed. Between its ends a shortest route never turns
 * around, since turning the other way earlier is cheaper. So a state is a cell and an axis: a move
 * goes either way along the axis, a turn changes it, and each costs one. That graph has half the
 * states and is undirected, so the goal can run the same search as the start.
 *
 * Heading does matter on the two end cells. They are taken out of the graph, and each wave sets
 * off from its end in each direction after waiting a level for every turn that this needs.
 *
 * A move stops short at a state reached on an earlier level, whose own moves go further. So each
 * state is crossed at most once each way, and time is linear whatever max_step is.
 *
 * Neighbours in an undirected graph differ by at most one level, so the level modulo 3 is all that
 * is kept of a state, and all that is needed to walk back. */
#include "route_search.h"

#include "geometry.h"

#include <string.h>

enum { TILE_SIDE = 8, VERTICAL = 0, HORIZONTAL = 1, AXES = 2, WAVES = 2 };

/* The last level on which a wave sets off from its end: two turns, then a move. */
enum { LAST_DEPARTURE = 3 };

/* 8 x 8 cells in reading order, the first in the lowest bit. */
typedef uint64_t cells;
static const cells FIRST_COLUMN = 0x0101010101010101;
static const cells LAST_COLUMN = 0x8080808080808080;

typedef struct {
    cells unseen[AXES];
    cells phase_low[AXES], phase_high[AXES]; /* two bits: 0 if unseen, else 1 + level % 3 */
} tile_marks;

typedef struct {
    _Alignas(SEARCH_ALIGNMENT) cells arriving[AXES]; /* on the level being built */
    tile_marks marks[WAVES];
} tile;

typedef struct {
    tile *tile;
    cells states[AXES];
} front;

typedef struct {
    int index;
    gridbot_pose origin; /* facing into the route */
    int level;
    front *fronts; /* the states on that level */
    size_t front_count;
} wave;

typedef struct {
    tile *tiles; /* inside a border of solid tiles */
    ptrdiff_t stride;
    tile **arrivals; /* tiles with states arriving */
    int max_step;
    wave waves[WAVES];
} search;

typedef struct {
    int row, col, axis;
} state;

/* ---- The tiled floor ---- */

static size_t tiles_along(int side) {
    return ((size_t)side + TILE_SIDE - 1) / TILE_SIDE;
}

/* One column of border serves as both the end of a row and the start of the next. */
static size_t count_tiles(int height, int width) {
    return (tiles_along(height) + 2) * (tiles_along(width) + 1);
}

size_t gridbot_search_memory_size(int height, int width) {
    size_t size =
        count_tiles(height, width) * (sizeof(tile) + WAVES * sizeof(front) + sizeof(tile *));
    return (size + SEARCH_ALIGNMENT - 1) / SEARCH_ALIGNMENT * SEARCH_ALIGNMENT;
}

/* Good for the cells just off the grid too, which fall in the border. */
static tile *tile_at(const search *floor, int row, int col) {
    return floor->tiles + (row + TILE_SIDE - 1) / TILE_SIDE * floor->stride +
           (col + TILE_SIDE - 1) / TILE_SIDE;
}

static unsigned bit_at(int row, int col) {
    return (unsigned)(row - 1) % TILE_SIDE * TILE_SIDE + (unsigned)(col - 1) % TILE_SIDE;
}

static cells free_cells(const gridbot_grid *walls, int top, int left) {
    int rows = walls->height - top < TILE_SIDE ? walls->height - top : TILE_SIDE;
    int cols = walls->width - left < TILE_SIDE ? walls->width - left : TILE_SIDE;
    size_t stride = GRIDBOT_ROW_WORDS(walls->width);
    const uint64_t *word = walls->words + (size_t)top * stride + left / 64;
    cells open = 0;
    for (int row = 0; row < rows; row++) {
        open |= (~word[(size_t)row * stride] >> left % 64 & 0xff) << row * TILE_SIDE;
    }
    return open & FIRST_COLUMN * ((1U << cols) - 1);
}

static void set_unseen(tile *place, cells open) {
    for (int side = 0; side < WAVES; side++) {
        place->marks[side].unseen[VERTICAL] = open;
        place->marks[side].unseen[HORIZONTAL] = open;
    }
}

static search lay_out(const gridbot_route_problem *problem, void *memory) {
    const gridbot_grid *walls = &problem->walls;
    size_t count = count_tiles(walls->height, walls->width);
    tile *tiles = memset(memory, 0, count * sizeof(tile));
    front *fronts = (front *)(tiles + count);
    gridbot_pose goal = problem->goal;
    if (is_heading(goal.orientation)) {
        goal.orientation = turned(goal.orientation, TURN_AROUND);
    }
    search floor = {.tiles = tiles,
                    .stride = (ptrdiff_t)tiles_along(walls->width) + 1,
                    .arrivals = (tile **)(fronts + WAVES * count),
                    .max_step = problem->max_step,
                    .waves = {{.index = 0, .origin = problem->start, .fronts = fronts},
                              {.index = 1, .origin = goal, .fronts = fronts + count}}};

    for (int top = 0; top < walls->height; top += TILE_SIDE) {
        tile *place = tile_at(&floor, top + 1, 1);
        for (int left = 0; left < walls->width; left += TILE_SIDE) {
            set_unseen(place++, free_cells(walls, top, left));
        }
    }
    for (int side = 0; side < WAVES; side++) {
        gridbot_pose end = floor.waves[side].origin;
        tile *place = tile_at(&floor, end.row, end.col);
        set_unseen(place, place->marks[0].unseen[0] & ~((cells)1 << bit_at(end.row, end.col)));
    }
    return floor;
}

/* ---- Spreading a wave ---- */

static int axis_of(gridbot_orientation heading) {
    return (int)heading % AXES;
}

/* The cells one step on that stay in the tile. */
static inline cells step_within(cells from, gridbot_orientation heading) {
    switch (heading) {
    case GRIDBOT_NORTH:
        return from >> TILE_SIDE;
    case GRIDBOT_SOUTH:
        return from << TILE_SIDE;
    case GRIDBOT_EAST:
        return from << 1 & ~FIRST_COLUMN;
    default:
        return from >> 1 & ~LAST_COLUMN;
    }
}

/* The cells one step on that fall in the next tile. */
static inline cells step_across(cells from, gridbot_orientation heading) {
    switch (heading) {
    case GRIDBOT_NORTH:
        return from << (64 - TILE_SIDE);
    case GRIDBOT_SOUTH:
        return from >> (64 - TILE_SIDE);
    case GRIDBOT_EAST:
        return from >> (TILE_SIDE - 1) & FIRST_COLUMN;
    default:
        return from << (TILE_SIDE - 1) & LAST_COLUMN;
    }
}

/* Lists a tile on its first arrival of the level, without a branch that would be a coin toss. */
static inline tile **arrive(tile **arrivals, tile *place, int axis, cells states) {
    bool first = ((place->arriving[VERTICAL] | place->arriving[HORIZONTAL]) == 0) & (states != 0);
    place->arriving[axis] |= states;
    *arrivals = place;
    return arrivals + first;
}

/* Makes every move in one direction from some states of a tile. Eight steps take all that are
 * still moving into the next tile, so a long move is a series of such hops. */
static inline __attribute__((always_inline)) tile **move(const search *floor, int side,
                                                         tile **arrivals, tile *near, cells moving,
                                                         gridbot_orientation heading) {
    int axis = axis_of(heading);
    ptrdiff_t onward = row_step(heading) * floor->stride + col_step(heading);
    for (int left = floor->max_step;; left -= TILE_SIDE) {
        tile *far = near + onward;
        cells open_near = near->marks[side].unseen[axis];
        cells open_far = far->marks[side].unseen[axis];
        cells crossed = 0;
        cells reached_near = 0;
        cells reached_far = 0;
        for (int steps = left < TILE_SIDE ? left : TILE_SIDE; steps > 0; steps--) {
            crossed = (step_within(crossed, heading) | step_across(moving, heading)) & open_far;
            moving = step_within(moving, heading) & open_near;
            reached_near |= moving;
            reached_far |= crossed;
        }
        arrivals = arrive(arrivals, near, axis, reached_near);
        arrivals = arrive(arrivals, far, axis, reached_far);
        if (left <= TILE_SIDE || crossed == 0) {
            return arrivals;
        }
        near = far;
        moving = crossed;
    }
}

static int departure_level(const wave *flood, gridbot_orientation heading) {
    if (!is_heading(flood->origin.orientation)) {
        return 1;
    }
    unsigned quarters = quarters_right(flood->origin.orientation, heading);
    return 1 + (quarters == TURN_LEFT ? 1 : (int)quarters);
}

/* Finds the states of the next level, and returns the end of the list of their tiles. */
static tile **spread(const search *floor, const wave *flood) {
    tile **arrivals = floor->arrivals;
    int side = flood->index;
    for (gridbot_orientation way = GRIDBOT_NORTH; flood->level < LAST_DEPARTURE && is_heading(way);
         way++) {
        if (departure_level(flood, way) == flood->level + 1) {
            gridbot_pose origin = flood->origin;
            arrivals = move(floor, side, arrivals, tile_at(floor, origin.row, origin.col),
                            (cells)1 << bit_at(origin.row, origin.col), way);
        }
    }
    for (size_t i = 0; i < flood->front_count; i++) {
        tile *place = flood->fronts[i].tile;
        cells vertical = flood->fronts[i].states[VERTICAL];
        cells horizontal = flood->fronts[i].states[HORIZONTAL];
        const cells *unseen = place->marks[side].unseen;
        arrivals = arrive(arrivals, place, HORIZONTAL, vertical & unseen[HORIZONTAL]);
        arrivals = arrive(arrivals, place, VERTICAL, horizontal & unseen[VERTICAL]);
        arrivals = move(floor, side, arrivals, place, vertical, GRIDBOT_NORTH);
        arrivals = move(floor, side, arrivals, place, vertical, GRIDBOT_SOUTH);
        arrivals = move(floor, side, arrivals, place, horizontal, GRIDBOT_EAST);
        arrivals = move(floor, side, arrivals, place, horizontal, GRIDBOT_WEST);
    }
    return arrivals;
}

static unsigned phase_of_level(int level) {
    return 1 + (unsigned)level % 3;
}

/* Moves a wave on one level. True if it has met the other. */
static bool advance(const search *floor, wave *flood) {
    flood->front_count = (size_t)(spread(floor, flood) - floor->arrivals);
    flood->level++;
    cells low = phase_of_level(flood->level) & 1 ? ~(cells)0 : 0;
    cells high = phase_of_level(flood->level) & 2 ? ~(cells)0 : 0;
    cells met = 0;
    for (size_t i = 0; i < flood->front_count; i++) {
        tile *place = floor->arrivals[i];
        tile_marks *marks = &place->marks[flood->index];
        flood->fronts[i].tile = place;
        for (int axis = 0; axis < AXES; axis++) {
            cells states = place->arriving[axis];
            place->arriving[axis] = 0;
            flood->fronts[i].states[axis] = states;
            marks->unseen[axis] &= ~states;
            marks->phase_low[axis] |= states & low;
            marks->phase_high[axis] |= states & high;
            met |= states & ~place->marks[1 - flood->index].unseen[axis];
        }
    }
    return met != 0;
}

/* ---- Walking back ---- */

static unsigned phase_at(const search *floor, const wave *flood, state at) {
    const tile_marks *marks = &tile_at(floor, at.row, at.col)->marks[flood->index];
    unsigned bit = bit_at(at.row, at.col);
    return (unsigned)(marks->phase_low[at.axis] >> bit & 1) |
           (unsigned)(marks->phase_high[at.axis] >> bit & 1) << 1;
}

/* Picks the state on a wave's front that the other reached soonest, and says on which level. Only
 * while the waves are still setting off can that be before the other's latest. */
static state find_meeting(const search *floor, const wave *flood, int *other_level) {
    const wave *other = &floor->waves[1 - flood->index];
    state best = {0, 0, 0};
    int best_age = -1;
    for (size_t i = 0; i < flood->front_count; i++) {
        const tile *place = flood->fronts[i].tile;
        for (int axis = 0; axis < AXES; axis++) {
            cells met = flood->fronts[i].states[axis] & ~place->marks[other->index].unseen[axis];
            for (; met != 0; met &= met - 1) {
                int bit = __builtin_ctzll(met);
                ptrdiff_t index = place - floor->tiles;
                state at = {(int)(index / floor->stride - 1) * TILE_SIDE + bit / TILE_SIDE + 1,
                            (int)(index % floor->stride - 1) * TILE_SIDE + bit % TILE_SIDE + 1,
                            axis};
                int age = (int)(phase_of_level(other->level) + 3 - phase_at(floor, other, at)) % 3;
                if (age > best_age) {
                    best = at;
                    best_age = age;
                }
            }
        }
    }
    *other_level = other->level - best_age;
    return best;
}

/* How far in one direction lies a state whose move reached this one, or 0 if none does. Every
 * state that such a move crossed is on this state's level. */
static int distance_back(const search *floor, const wave *flood, state at, int level,
                         gridbot_orientation way) {
    for (int distance = 1; distance <= floor->max_step; distance++) {
        at.row += row_step(way);
        at.col += col_step(way);
        unsigned phase = phase_at(floor, flood, at);
        if (phase != phase_of_level(level)) {
            bool at_origin = at.row == flood->origin.row && at.col == flood->origin.col;
            bool found = at_origin ? departure_level(flood, turned(way, TURN_AROUND)) == level
                                   : phase == phase_of_level(level - 1);
            return found ? distance : 0;
        }
    }
    return 0;
}

static void add_leg(itinerary *route, gridbot_orientation heading, int length) {
    if (route->count == 0 || route->legs[route->count - 1].heading != heading) {
        route->legs[route->count++] = (leg){0, (uint8_t)heading};
    }
    route->legs[route->count - 1].length += (uint16_t)length;
}

/* Appends the legs from a state back to the wave's origin. */
static void walk_back(const search *floor, const wave *flood, state at, int level,
                      itinerary *route) {
    gridbot_orientation way = (gridbot_orientation)at.axis;
    for (; at.row != flood->origin.row || at.col != flood->origin.col; level--) {
        state after_turn = {at.row, at.col, 1 - at.axis};
        if (phase_at(floor, flood, after_turn) == phase_of_level(level - 1)) {
            at = after_turn;
            way = (gridbot_orientation)at.axis;
            continue;
        }
        int distance = distance_back(floor, flood, at, level, way);
        if (distance == 0) {
            way = turned(way, TURN_AROUND);
            distance = distance_back(floor, flood, at, level, way);
        }
        at.row += distance * row_step(way);
        at.col += distance * col_step(way);
        add_leg(route, way, distance);
    }
}

static void reverse(itinerary *route) {
    for (size_t i = 0; i < route->count / 2; i++) {
        leg swapped = route->legs[i];
        route->legs[i] = route->legs[route->count - 1 - i];
        route->legs[route->count - 1 - i] = swapped;
    }
    for (size_t i = 0; i < route->count; i++) {
        route->legs[i].heading = (uint8_t)turned(route->legs[i].heading, TURN_AROUND);
    }
}

/* The waves take turns until both have set off in every direction; then the narrower goes. */
static wave *next_wave(search *floor) {
    wave *first = &floor->waves[0];
    wave *second = &floor->waves[1];
    if (second->level < LAST_DEPARTURE) {
        return first->level == second->level ? first : second;
    }
    wave *narrower = first->front_count <= second->front_count ? first : second;
    return narrower->front_count > 0 ? narrower : NULL;
}

bool gridbot_search(const gridbot_route_problem *problem, void *memory, itinerary *route) {
    search floor = lay_out(problem, memory);
    wave *flood = next_wave(&floor);
    while (flood && !advance(&floor, flood)) {
        flood = next_wave(&floor);
    }
    if (!flood) {
        return false;
    }
    int levels[WAVES];
    levels[flood->index] = flood->level;
    state meeting = find_meeting(&floor, flood, &levels[1 - flood->index]);
    walk_back(&floor, &floor.waves[0], meeting, levels[0], route);
    reverse(route);
    walk_back(&floor, &floor.waves[1], meeting, levels[1], route);
    return true;
}
