#include "support.h"

static void assert_solves(gridbot_grid map, gridbot_pose start, const char *commands,
                          gridbot_pose end) {
    gridbot_trace_result result;
    assert_int_equal(gridbot_trace(&map, &result), GRIDBOT_OK);
    assert_pose(result.start, start);
    assert_string_equal(result.commands, commands);
    assert_int_equal(result.count, strlen(commands));
    assert_pose(result.end, end);
}

/* X is a marked cell that should be blamed. */
static void assert_refuses(gridbot_status expected, const char *const *rows) {
    uint64_t words[GRIDBOT_TRACE_MAX_SIDE];
    uint64_t blamed[GRIDBOT_TRACE_MAX_SIDE];
    gridbot_grid map = draw(words, "#X", rows);
    draw(blamed, "X", rows);
    gridbot_trace_result result;
    assert_int_equal(gridbot_trace(&map, &result), expected);
    assert_memory_equal(result.faults, blamed, (size_t)map.height * sizeof *blamed);
}

// clang-format off
static void published_samples(void **state) {
    assert_solves(GRID("#######.",
                       "........",
                       "........",
                       "........",
                       "........"), pose(1, 1, E), "AAA", pose(1, 7, E));
    assert_solves(GRID(".......###....",
                       ".........#....",
                       ".#####...###..",
                       ".#.........#..",
                       ".#.#####...###",
                       ".#.#...#.....#",
                       ".###.###.....#",
                       ".....#.......#",
                       ".....#########"),
                  pose(1, 8, E), "ARALARALARAARAAAARARALALAALARARAARAA", pose(3, 6, E));
}

static void too_short(void **state) {
    assert_refuses(GRIDBOT_TRAIL_TOO_SHORT, ROWS(".....", ".....", ".....", ".....", "....."));
    assert_refuses(GRIDBOT_TRAIL_TOO_SHORT, ROWS(".....", ".....", ".....", ".....", "....X"));
    assert_refuses(GRIDBOT_TRAIL_TOO_SHORT, ROWS("XX...", ".....", ".....", ".....", "....."));
}

static void branches_come_before_pieces(void **state) {
    assert_refuses(GRIDBOT_TRAIL_BRANCHES, ROWS("##X##",
                                                "..#..",
                                                "##X##",
                                                "..#..",
                                                "#.#.."));
}

static void the_largest_piece_stays(void **state) {
    assert_refuses(GRIDBOT_TRAIL_DISCONNECTED, ROWS("XXX.X",
                                                    ".....",
                                                    "###..",
                                                    "#.#..",
                                                    "###.."));
}

static void on_a_tie_the_first_piece_stays(void **state) {
    assert_refuses(GRIDBOT_TRAIL_DISCONNECTED, ROWS("....#",
                                                    "XXX.#",
                                                    "....#",
                                                    ".....",
                                                    "..XXX"));
}

static void rings(void **state) {
    assert_refuses(GRIDBOT_TRAIL_LOOP, ROWS("XXX..", "X.X..", "XXX..", ".....", "....."));
    assert_refuses(GRIDBOT_TRAIL_LOOP, ROWS(".....", ".....", ".....", "...XX", "...XX"));
}

static void every_odd_run_is_blamed_with_its_ends(void **state) {
    assert_refuses(GRIDBOT_TRAIL_STRIDE, ROWS("XXXX..",
                                              "...#..",
                                              "...##X",
                                              ".....X",
                                              "......"));
}
// clang-format on

static void bits_beyond_the_width_are_ignored(void **state) {
    gridbot_grid map = GRID("..###", ".....", ".....", ".....", ".....");
    map.words[0] |= ~UINT64_C(0) << 5;
    assert_solves(map, pose(1, 3, E), "A", pose(1, 5, E));
}

/* Drives at random until it is stuck or bored, and returns the commands that this took. */
static int drive_at_random(uint64_t *seed, gridbot_grid *map) {
    int row = 1 + below(seed, map->height);
    int col = 1 + below(seed, map->width);
    int heading = -1;
    int commands = 0;
    gridbot_grid_set(map, row, col);
    for (int tries = 1 + below(seed, 600); tries > 0 || commands == 0; tries--) {
        int way = below(seed, 4);
        int to_row = row + 2 * DOWN[way];
        int to_col = col + 2 * RIGHT[way];
        if (gridbot_grid_contains(map, to_row, to_col) && !gridbot_grid_get(map, to_row, to_col)) {
            gridbot_grid_set(map, row + DOWN[way], col + RIGHT[way]);
            gridbot_grid_set(map, to_row, to_col);
            commands += heading >= 0 && way != heading ? 2 : 1;
            row = to_row;
            col = to_col;
            heading = way;
        }
    }
    return commands;
}

static void check_random_drive(uint64_t *seed, int height, int width) {
    uint64_t words[GRIDBOT_TRACE_MAX_SIDE] = {0};
    gridbot_grid map = {height, width, words};
    int commands = drive_at_random(seed, &map);
    gridbot_trace_result result;
    assert_int_equal(gridbot_trace(&map, &result), GRIDBOT_OK);
    assert_int_equal(result.count, commands);
    assert_true(result.start.row * 100 + result.start.col < result.end.row * 100 + result.end.col);

    uint64_t trail[GRIDBOT_TRACE_MAX_SIDE];
    gridbot_simulation replay = {{height, width, NULL}, result.start, result.commands, trail};
    gridbot_simulate_result run;
    assert_int_equal(gridbot_simulate(&replay, &run), GRIDBOT_OK);
    assert_pose(run.end, result.end);
    assert_memory_equal(trail, words, (size_t)height * sizeof *words);
}

static void random_drives_at_every_size_replay(void **state) {
    uint64_t seed = 1;
    for (int height = 5; height <= 25; height++) {
        for (int width = 5; width <= 25; width++) {
            for (int i = 0; i < 50; i++) {
                check_random_drive(&seed, height, width);
            }
        }
    }
}

static void bad_arguments(void **state) {
    uint64_t words[26] = {0};
    gridbot_trace_result result;
    const gridbot_grid bad[] = {
        {4, 5, words}, {5, 4, words}, {26, 5, words}, {5, 26, words}, {5, 5, NULL}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(gridbot_trace(&bad[i], &result), GRIDBOT_BAD_ARGUMENT);
    }
    assert_int_equal(gridbot_trace(NULL, &result), GRIDBOT_BAD_ARGUMENT);
    assert_int_equal(gridbot_trace(&(gridbot_grid){5, 5, words}, NULL), GRIDBOT_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest trace[] = {
        cmocka_unit_test(published_samples),
        cmocka_unit_test(too_short),
        cmocka_unit_test(branches_come_before_pieces),
        cmocka_unit_test(the_largest_piece_stays),
        cmocka_unit_test(on_a_tie_the_first_piece_stays),
        cmocka_unit_test(rings),
        cmocka_unit_test(every_odd_run_is_blamed_with_its_ends),
        cmocka_unit_test(bits_beyond_the_width_are_ignored),
        cmocka_unit_test(random_drives_at_every_size_replay),
        cmocka_unit_test(bad_arguments),
    };
    return cmocka_run_group_tests(trace, NULL, NULL);
}
