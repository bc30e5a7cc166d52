#include "geometry.h"

gridbot_status gridbot_walk(int size, const char *moves, gridbot_walk_result *result) {
    if (!in_range(size, 1, GRIDBOT_MAX_SIDE) || !moves || !result) {
        return GRIDBOT_BAD_ARGUMENT;
    }
    int row = 1;
    int col = 1;
    size_t ignored = 0;
    for (const char *move = moves; *move != '\0'; move++) {
        int down = (*move == 'D') - (*move == 'U');
        int right = (*move == 'R') - (*move == 'L');
        if ((down | right) == 0) {
            return GRIDBOT_BAD_COMMAND;
        }
        if (sides_in_range(row + down, col + right, 1, size)) {
            row += down;
            col += right;
        } else {
            ignored++;
        }
    }
    *result = (gridbot_walk_result){{row, col}, ignored};
    return GRIDBOT_OK;
}
