/* Why following the line is enough.
 *
 * A moves two cells, so the robot stops only on cells whose row and column have the start's
 * parity. Every other cell that it touches lies between two stops and is marked only if it drove
 * from one to the other. So marked cells are neighbours only when they are consecutive on the
 * drive, and the map is one unbranched line. Any answer needs an A for each two steps of that
 * line and a turn for each corner; driving it from one end needs nothing more. */
#include "geometry.h"
#include "trace_faults.h"

static int marked(const trail_map *map, int row, int col) {
    return (int)(map->rows[row] >> col & 1);
}

static bool find_first_end(const trail_map *map, gridbot_cell *end) {
    for (int row = 1; row <= GRIDBOT_TRACE_MAX_SIDE; row++) {
        uint32_t ends = ends_in_row(map, row);
        if (ends != 0) {
            *end = (gridbot_cell){row, __builtin_ctz(ends)};
            return true;
        }
    }
    return false;
}

/* Drives an unbranched line from one end. Returns the cells touched, or 0 if a move overshoots.
 *
 * The steps to a cell's marked neighbours add up to the way on plus the way back. Adding the step
 * just taken cancels the way back, so the loop has no branch for the CPU to guess at corners. */
static uint32_t follow_line(const trail_map *map, gridbot_cell from, gridbot_trace_result *result) {
    int row = from.row;
    int col = from.col;
    int down = marked(map, row + 1, col) - marked(map, row - 1, col);
    int right = marked(map, row, col + 1) - marked(map, row, col - 1);
    result->start = (gridbot_pose){row, col, heading_of(down, right)};

    char *command = result->commands;
    for (uint32_t touched = 3;; touched += 2) {
        row += 2 * down;
        col += 2 * right;
        if (!marked(map, row, col)) {
            return 0;
        }
        *command++ = 'A';
        int next_down = down + marked(map, row + 1, col) - marked(map, row - 1, col);
        int next_right = right + marked(map, row, col + 1) - marked(map, row, col - 1);
        if ((next_down | next_right) == 0) {
            *command = '\0';
            result->count = (int)(command - result->commands);
            result->end = (gridbot_pose){row, col, heading_of(down, right)};
            return touched;
        }
        int turn = right * next_down - down * next_right; /* -1 left, 0 straight on, 1 right */
        *command = "L R"[turn + 1];
        command += turn & 1;
        down = next_down;
        right = next_right;
    }
}

gridbot_status gridbot_trace(const gridbot_grid *map, gridbot_trace_result *result) {
    if (!map || !map->words || !result ||
        !sides_in_range(map->height, map->width, GRIDBOT_TRACE_MIN_SIDE, GRIDBOT_TRACE_MAX_SIDE)) {
        return GRIDBOT_BAD_ARGUMENT;
    }
    trail_map trail = {{0}};
    uint32_t columns = (UINT32_C(1) << map->width) - 1;
    for (int row = 0; row < map->height; row++) {
        trail.rows[row + 1] = ((uint32_t)map->words[row] & columns) << 1;
    }

    uint32_t branches = 0;
    uint32_t cells = 0;
    for (int row = 1; row <= 28; row++) { /* into the margin: a multiple of 4 vectorises whole */
        branches |= branches_in_row(&trail, row);
        cells += count_bits(trail.rows[row]);
    }
    gridbot_cell end;
    if (branches == 0 && find_first_end(&trail, &end) &&
        follow_line(&trail, end, result) == cells) {
        return GRIDBOT_OK;
    }
    return gridbot_find_trail_fault(&trail, result->faults);
}
