#include "support.h"

static void walk_ignores_steps_off_each_edge(void **state) {
    const struct {
        int size;
        const char *moves;
        int row, col;
        size_t ignored;
    } cases[] = {
        {5, "RRRUDD", 3, 4, 1}, {2, "LURRDDL", 2, 1, 4}, {1, "RD", 1, 1, 2}, {9, "", 1, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        gridbot_walk_result result;
        assert_int_equal(gridbot_walk(cases[i].size, cases[i].moves, &result), GRIDBOT_OK);
        assert_int_equal(result.end.row, cases[i].row);
        assert_int_equal(result.end.col, cases[i].col);
        assert_int_equal(result.ignored, cases[i].ignored);
    }
}

/* The rules as the problem words them. */
static gridbot_cell by_the_rules(gridbot_cell at, char move) {
    switch (move) {
    case 'A':
        return (gridbot_cell){at.row <= 2 ? at.row + 2 : at.row - 2, at.col};
    case 'B':
        return (gridbot_cell){at.row % 2 == 1 ? at.row + 1 : at.row - 1, 3 - at.col};
    case 'C':
        return (gridbot_cell){5 - at.row, 3 - at.col};
    default:
        if (at.col == 1) {
            return at.row == 1 ? (gridbot_cell){1, 2} : (gridbot_cell){at.row - 1, 1};
        }
        return at.row == 4 ? (gridbot_cell){4, 1} : (gridbot_cell){at.row + 1, 2};
    }
}

static void shuffle_follows_the_rules_for_every_bowl_and_pair_of_moves(void **state) {
    for (int i = 0; i < 8 * 4 * 4; i++) {
        gridbot_cell start = {1 + i % 4, 1 + i / 4 % 2};
        char moves[] = {(char)('A' + i / 8 % 4), (char)('A' + i / 32), '\0'};
        gridbot_cell expected = by_the_rules(by_the_rules(start, moves[0]), moves[1]);
        gridbot_cell end;
        assert_int_equal(gridbot_shuffle(start, moves, &end), GRIDBOT_OK);
        assert_memory_equal(&end, &expected, sizeof end);
    }
}

static void bad_arguments(void **state) {
    gridbot_walk_result walk;
    assert_int_equal(gridbot_walk(0, "", &walk), GRIDBOT_BAD_ARGUMENT);
    assert_int_equal(gridbot_walk(5, NULL, &walk), GRIDBOT_BAD_ARGUMENT);
    assert_int_equal(gridbot_walk(5, "", NULL), GRIDBOT_BAD_ARGUMENT);
    assert_int_equal(gridbot_walk(5, "RX", &walk), GRIDBOT_BAD_COMMAND);
    gridbot_cell end;
    assert_int_equal(gridbot_shuffle((gridbot_cell){1, 1}, NULL, &end), GRIDBOT_BAD_ARGUMENT);
    assert_int_equal(gridbot_shuffle((gridbot_cell){1, 1}, "", NULL), GRIDBOT_BAD_ARGUMENT);
    assert_int_equal(gridbot_shuffle((gridbot_cell){5, 1}, "", &end), GRIDBOT_OFF_GRID);
    assert_int_equal(gridbot_shuffle((gridbot_cell){1, 3}, "", &end), GRIDBOT_OFF_GRID);
    assert_int_equal(gridbot_shuffle((gridbot_cell){1, 1}, "AE", &end), GRIDBOT_BAD_COMMAND);
}

int main(void) {
    const struct CMUnitTest moves[] = {
        cmocka_unit_test(walk_ignores_steps_off_each_edge),
        cmocka_unit_test(shuffle_follows_the_rules_for_every_bowl_and_pair_of_moves),
        cmocka_unit_test(bad_arguments),
    };
    return cmocka_run_group_tests(moves, NULL, NULL);
}
