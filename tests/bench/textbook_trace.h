/* The usual contest solution, written tightly: find an end, then walk. It validates nothing. */
#ifndef BENCH_TEXTBOOK_TRACE_H
#define BENCH_TEXTBOOK_TRACE_H

enum { PITCH = 32 };

/* Rows and columns count from 1, inside a blank margin. */
typedef struct {
    int height, width;
    char cells[27 * PITCH];
} textbook_map;

typedef struct {
    int row, col, heading;
    char commands[336];
} textbook_answer;

static const int offsets[] = {-PITCH, 1, PITCH, -1};

static inline const char *textbook_end(const textbook_map *map, textbook_answer *answer) {
    for (answer->row = 1; answer->row <= map->height; answer->row++) {
        const char *at = &map->cells[answer->row * PITCH + 1];
        for (int col = 1; col <= map->width; col++, at++) {
            if (*at == '#' &&
                (at[-PITCH] == '#') + (at[1] == '#') + (at[PITCH] == '#') + (at[-1] == '#') == 1) {
                answer->col = col;
                return at;
            }
        }
    }
    __builtin_unreachable();
}

static inline void textbook_trace(const textbook_map *map, textbook_answer *answer) {
    const char *at = textbook_end(map, answer);
    int heading = 0;
    while (heading < 3 && at[offsets[heading]] != '#') {
        heading++;
    }
    answer->heading = heading;
    char *command = answer->commands;
    for (;;) {
        *command++ = 'A';
        at += offsets[heading];
        at += offsets[heading];
        if (at[offsets[heading]] == '#') {
            continue;
        }
        if (at[offsets[(heading + 1) & 3]] == '#') {
            heading = (heading + 1) & 3;
            *command++ = 'R';
        } else if (at[offsets[(heading + 3) & 3]] == '#') {
            heading = (heading + 3) & 3;
            *command++ = 'L';
        } else {
            *command = '\0';
            return;
        }
    }
}

#endif
