/* Every 5 x 5 map, against an enumeration of drives that knows nothing of lines or their ends. */
#include "support.h"

enum { SIDE = 5, MAPS = 1 << (SIDE * SIDE) };

static uint8_t fewest[MAPS]; /* commands; 0 where no drive leaves that map */

static uint32_t bit(int row, int col) {
    return UINT32_C(1) << (row * SIDE + col);
}

static void drive_on(uint32_t touched, int row, int col, int heading, int commands) {
    static const int turn_costs[] = {0, 1, 2, 1};
    for (int way = 0; way < 4; way++) {
        int to_row = row + 2 * DOWN[way];
        int to_col = col + 2 * RIGHT[way];
        if (to_row < 0 || to_row >= SIDE || to_col < 0 || to_col >= SIDE) {
            continue;
        }
        uint32_t entered = bit(row + DOWN[way], col + RIGHT[way]) | bit(to_row, to_col);
        if ((touched & entered) == 0) {
            int total = commands + turn_costs[(way - heading + 4) % 4] + 1;
            uint8_t *best = &fewest[touched | entered];
            *best = *best == 0 || total < *best ? (uint8_t)total : *best;
            drive_on(touched | entered, to_row, to_col, way, total);
        }
    }
}

static void exactly_the_drivable_maps_are_accepted(void **state) {
    for (int start = 0; start < SIDE * SIDE * 4; start++) {
        int row = start / 4 / SIDE;
        int col = start / 4 % SIDE;
        drive_on(bit(row, col), row, col, start % 4, 0);
    }
    int accepted = 0;
    for (uint32_t cells = 0; cells < MAPS; cells++) {
        uint64_t words[SIDE];
        for (int row = 0; row < SIDE; row++) {
            words[row] = cells >> row * SIDE & 31;
        }
        gridbot_trace_result result;
        gridbot_status status = gridbot_trace(&(gridbot_grid){SIDE, SIDE, words}, &result);
        int count = status == GRIDBOT_OK ? result.count : 0;
        if (count != fewest[cells]) {
            fail_msg("map %#x: %d commands, not %d", cells, count, fewest[cells]);
        }
        accepted += status == GRIDBOT_OK;
    }
    /* The paths on lattices of 3 x 3, 3 x 2, 2 x 3 and 2 x 2 stops. */
    assert_int_equal(accepted, 322 + 49 + 49 + 12);
}

int main(void) {
    const struct CMUnitTest all_maps[] = {cmocka_unit_test(exactly_the_drivable_maps_are_accepted)};
    return cmocka_run_group_tests(all_maps, NULL, NULL);
}
