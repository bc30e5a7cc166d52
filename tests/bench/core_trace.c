/* Prints, for each round, the seconds a map that the textbook walk and gridbot_trace took. */
#include "gridbot.h"
#include "textbook_trace.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

enum { MAPS = 1000, PASSES = 100, ROUNDS = 9 };

static uint64_t words[MAPS][GRIDBOT_TRACE_MAX_SIDE];
static gridbot_grid maps[MAPS];
static textbook_map pictures[MAPS];
static gridbot_trace_result ours[MAPS];
static textbook_answer theirs[MAPS];

static void make_map(uint32_t i) {
    maps[i].words = words[i];
    gridbot_generate_trace(i, 25, 25, GRIDBOT_FROM_SEED, &maps[i]);
    pictures[i].height = pictures[i].width = 25;
    for (int cell = 0; cell < (int)sizeof pictures->cells; cell++) {
        pictures[i].cells[cell] =
            gridbot_grid_get(&maps[i], cell / PITCH, cell % PITCH) ? '#' : '.';
    }
}

int main(void) {
    for (uint32_t i = 0; i < MAPS; i++) {
        make_map(i);
    }
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        for (int i = 0; i < MAPS * PASSES; i++) {
            textbook_trace(&pictures[i % MAPS], &theirs[i % MAPS]);
        }
        double middle = cpu_seconds();
        for (int i = 0; i < MAPS * PASSES; i++) {
            gridbot_trace(&maps[i % MAPS], &ours[i % MAPS]);
        }
        printf("%g %g\n", (middle - start) / (MAPS * PASSES),
               (cpu_seconds() - middle) / (MAPS * PASSES));
    }
    for (int i = 0; i < MAPS; i++) {
        if (ours[i].start.row != theirs[i].row || ours[i].start.col != theirs[i].col ||
            (int)ours[i].start.orientation != theirs[i].heading ||
            strcmp(ours[i].commands, theirs[i].commands) != 0) {
            fprintf(stderr, "the answers for map %d differ\n", i);
            return 1;
        }
    }
    return 0;
}
