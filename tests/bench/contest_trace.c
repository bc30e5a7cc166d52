/* The textbook trace as a contest program: what the command line replaces. */
#include "textbook_trace.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    static textbook_map map;
    char line[PITCH];
    char *rest = fgets(line, sizeof line, stdin);
    if (!rest) {
        return 1;
    }
    map.height = (int)strtol(rest, &rest, 10);
    map.width = (int)strtol(rest, &rest, 10);
    for (int row = 1; row <= map.height; row++) {
        if (!fgets(&map.cells[row * PITCH + 1], PITCH - 1, stdin)) {
            return 1;
        }
    }
    textbook_answer answer;
    textbook_trace(&map, &answer);
    printf("%d %d\n%c\n%s\n", answer.row, answer.col, "^>v<"[answer.heading], answer.commands);
    return 0;
}
