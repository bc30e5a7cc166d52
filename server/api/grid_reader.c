#include "api/grid_reader.h"

#include "api/json_reader.h"
#include "api/scratch.h"

#include <string.h>

/* Shifted by 0 to 7 and combined, eight of these give eight cells in the low byte, and a full high
 * byte exactly when all of them are cells. */
enum { CLEAR = 0x100, SET = 0x101 };

const alphabet trail_alphabet = {
    .cells = {['.'] = CLEAR, ['0'] = CLEAR, ['#'] = SET, ['1'] = SET},
    .legend = "# or 1 if it is marked, and . or 0 if it is not",
    .sides = {GRIDBOT_TRACE_MIN_SIDE, GRIDBOT_TRACE_MAX_SIDE, PROBLEM_SIZE_OUT_OF_RANGE},
};

const alphabet floor_alphabet = {
    // clang-format off
    .cells = {['.'] = CLEAR, ['0'] = CLEAR, ['G'] = CLEAR, ['S'] = CLEAR, ['E'] = CLEAR,
              ['#'] = SET, ['1'] = SET, ['@'] = SET, ['O'] = SET, ['T'] = SET, ['W'] = SET},
    // clang-format on
    .legend = "one of . 0 G S E if it is free, and one of # 1 @ O T W if it is blocked",
    .sides = {1, GRIDBOT_MAX_SIDE, PROBLEM_SIZE_OUT_OF_RANGE},
    .takes_map_files = true,
};

/* ---- One row ---- */

enum { MAX_ROW_WORDS = GRIDBOT_ROW_WORDS(GRIDBOT_MAX_SIDE) };

/* Cells past the largest size are counted, for the message, and overwrite the spare word. */
typedef struct {
    size_t width;
    uint64_t words[MAX_ROW_WORDS + 1];
} packed_row;

/* The word being filled stays in a register. */
typedef struct {
    size_t width;
    uint64_t word;
} packer;

static inline void store_word(packed_row *row, packer at) {
    row->words[at.width / 64 < MAX_ROW_WORDS ? at.width / 64 : MAX_ROW_WORDS] = at.word;
    row->width = at.width;
}

static inline void pack(packed_row *row, packer *at, unsigned cells, size_t count) {
    at->word |= (uint64_t)(cells & 0xff) << at->width % 64;
    if ((at->width + count) % 64 == 0) {
        store_word(row, *at);
        at->word = 0;
    }
    at->width += count;
}

static inline unsigned eight_cells(const alphabet *symbols, const char *text) {
    /* Most maps are drawn in # and ., which every alphabet has and which differ in bit 0. */
    uint64_t changed = load_eight(text) ^ EACH_BYTE * '.';
    uint64_t hashes = changed & EACH_BYTE;
    if (changed == hashes * ('#' ^ '.')) {
        return 0xff00 | (unsigned)(hashes * 0x0102040810204080 >> 56);
    }
    unsigned cells = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        cells |= (unsigned)symbols->cells[(unsigned char)text[i]] << i;
    }
    return cells;
}

static const char *skip_decimal(const char *text) {
    const char *end = skip_digits(text);
    return end > text && *end == '.' ? skip_digits(end + 1) : end;
}

/* Numerical tools save a row as "0.0,1.0" or "0. 1.", every character of which is also a cell. */
static bool is_row_of_decimals(const char *text, const char *end) {
    if (!memchr(text, '.', (size_t)(end - text))) {
        return false;
    }
    size_t count = 0;
    for (; text < end && is_digit(*text); count++) {
        text = skip_blanks(skip_decimal(text));
    }
    return text == end && count > 1;
}

static const char *pack_decimals(const char *text, const char *end, packed_row *row) {
    packer at = {0, 0};
    for (double cell; text < end && read_decimal(text, &cell) && (cell == 0 || cell == 1);) {
        pack(row, &at, cell == 1, 1);
        text = skip_blanks(skip_decimal(text));
    }
    store_word(row, at);
    return text;
}

/* Returns where the first thing begins that is neither cell nor blank, or `end`. */
static inline const char *pack_text(const alphabet *symbols, const char *text, const char *end,
                                    packed_row *row) {
    if (is_digit(*text) && is_row_of_decimals(text, end)) {
        return pack_decimals(text, end, row);
    }
    packer at = {0, 0};
    for (unsigned cells; end - text >= 8 && (cells = eight_cells(symbols, text)) >= 0xff00;
         text += 8) {
        pack(row, &at, cells, 8);
    }
    while (text < end) {
        unsigned cell = symbols->cells[(unsigned char)*text];
        if (cell != 0) {
            pack(row, &at, cell, 1);
            text++;
        } else if (blank_size(text) > 0) {
            text += blank_size(text);
        } else {
            break;
        }
    }
    store_word(row, at);
    return text;
}

static unsigned cell_of_json(const alphabet *symbols, const cJSON *json) {
    if (json_is(json, cJSON_Number)) {
        return (json->valuedouble == 0 ? CLEAR : 0U) | (json->valuedouble == 1 ? SET : 0U);
    }
    if (json_is(json, cJSON_String)) {
        const char *text = json->valuestring;
        return text[0] != '\0' && text[1] == '\0' ? symbols->cells[(unsigned char)text[0]] : 0;
    }
    return (json_is(json, cJSON_False) ? CLEAR : 0U) | (json_is(json, cJSON_True) ? SET : 0U);
}

/* Returns the first element that is no cell, or NULL. */
static const cJSON *pack_array(const alphabet *symbols, const cJSON *array, packed_row *row) {
    packer at = {0, 0};
    const cJSON *element = array->child;
    for (; element && cell_of_json(symbols, element) != 0; element = element->next) {
        pack(row, &at, cell_of_json(symbols, element), 1);
    }
    store_word(row, at);
    return element;
}

size_t row_width(const alphabet *symbols, line text) {
    packed_row row;
    return pack_text(symbols, text.begin, text.end, &row) == text.end ? row.width : 0;
}

/* ---- Rows into a grid ---- */

typedef struct {
    const alphabet *symbols;
    size_t height, width; /* found so far, in range or not */
    uint64_t *words;
} grid_builder;

/* The map as far as it could be read, to draw the bad cell on; 0 x 0 if that is too large. */
static gridbot_grid map_so_far(const grid_builder *grid, const packed_row *row) {
    size_t width = grid->width > row->width ? grid->width : row->width + 1;
    size_t largest = (size_t)grid->symbols->sides.high;
    size_t stride = GRIDBOT_ROW_WORDS(width);
    size_t size = (grid->height + 1) * stride * sizeof(uint64_t);
    uint64_t *words = grid->height < largest && width <= largest ? scratch_alloc(size) : NULL;
    if (!words) {
        return (gridbot_grid){0};
    }
    memset(words, 0, size);
    for (size_t i = 0; i < grid->height; i++) {
        size_t read = GRIDBOT_ROW_WORDS(grid->width);
        memcpy(words + i * stride, grid->words + i * read, read * sizeof *words);
    }
    memcpy(words + grid->height * stride, row->words,
           GRIDBOT_ROW_WORDS(row->width) * sizeof *words);
    return (gridbot_grid){(int)grid->height + 1, (int)width, words};
}

static bool invalid_cell(call *job, const grid_builder *grid, const packed_row *row,
                         const char *found) {
    record_problem(job, PROBLEM_INVALID_CELL, "Row %zu, column %zu is %s; a cell is %s.",
                   grid->height + 1, row->width + 1, found, grid->symbols->legend);
    record_cell(job, (int)grid->height + 1, (int)row->width + 1);
    job->problem.picture = (picture){.map = map_so_far(grid, row), .ends_at_mark = true};
    return false;
}

static inline bool add_row(call *job, grid_builder *grid, const packed_row *row) {
    size_t largest = (size_t)grid->symbols->sides.high;
    size_t stride = GRIDBOT_ROW_WORDS(row->width);
    bool fits = row->width <= largest && grid->height < largest;
    if (grid->height == 0) {
        grid->width = row->width;
        grid->words = allocate(job, (fits ? largest * stride + 1 : 1) * sizeof(uint64_t));
        if (!grid->words) {
            return false;
        }
    } else if (row->width != grid->width) {
        return FAIL(job, PROBLEM_SIZE_MISMATCH,
                    "Row %zu has %zu cells, but row 1 has %zu; every row must be as wide.",
                    grid->height + 1, row->width, grid->width);
    }
    for (size_t i = 0; fits && i < stride; i++) {
        grid->words[grid->height * stride + i] = row->words[i];
    }
    grid->height++;
    return true;
}

static inline bool add_text_row(call *job, grid_builder *grid, const char *begin, const char *end) {
    packed_row row;
    const char *stop = pack_text(grid->symbols, begin, end, &row);
    if (stop == end) {
        return add_row(job, grid, &row);
    }
    size_t size = is_row_of_decimals(begin, end) ? (size_t)(skip_decimal(stop) - stop) : 1;
    return invalid_cell(job, grid, &row, quote_bytes(stop, size).text);
}

static bool add_json_row(call *job, grid_builder *grid, const cJSON *json) {
    if (json_is(json, cJSON_String)) {
        return add_text_row(job, grid, json->valuestring, strchr(json->valuestring, '\0'));
    }
    if (!json_is(json, cJSON_Array)) {
        return FAIL(job, PROBLEM_INVALID_FIELD,
                    "Row %zu is %s; a row is a string or an array of cells.", grid->height + 1,
                    json_describe(json).text);
    }
    packed_row row;
    const cJSON *stop = pack_array(grid->symbols, json, &row);
    if (stop) {
        return invalid_cell(job, grid, &row, json_describe(stop).text) ||
               in_element(job, row.width);
    }
    return add_row(job, grid, &row);
}

static bool check_side(call *job, const char *name, int stated, size_t found, const char *unit) {
    if (stated != 0 && (size_t)stated != found) {
        return FAIL(job, PROBLEM_SIZE_MISMATCH, "The %s is given as %d, but the grid has %zu %s.",
                    name, stated, found, unit);
    }
    return true;
}

bool check_stated_size(call *job, stated_size stated, const gridbot_grid *grid) {
    if (!check_side(job, "height", stated.height, (size_t)grid->height, "rows")) {
        return in_field(job, "height");
    }
    return check_side(job, "width", stated.width, (size_t)grid->width, "columns") ||
           in_field(job, "width");
}

static bool finish(call *job, const grid_builder *built, gridbot_grid *grid) {
    size_t low = (size_t)built->symbols->sides.low;
    size_t high = (size_t)built->symbols->sides.high;
    if (built->height < low || built->height > high || built->width < low || built->width > high) {
        return FAIL(job, PROBLEM_SIZE_OUT_OF_RANGE,
                    "The grid is %zu high and %zu wide; each must be %zu to %zu.", built->height,
                    built->width, low, high);
    }
    *grid = (gridbot_grid){(int)built->height, (int)built->width, built->words};
    return charge_work(job, built->height * built->width);
}

/* ---- Text ---- */

bool read_size_line(call *job, const alphabet *symbols, text_reader *text, stated_size *stated) {
    double sides[2];
    if (!text_expect_numbers(job, text, sides, 2, "the height and the width")) {
        return false;
    }
    stated->line = text->last_number;
    return (check_range(job, "height", sides[0], &symbols->sides, &stated->height) &&
            check_range(job, "width", sides[1], &symbols->sides, &stated->width)) ||
           on_line(job, stated->line);
}

bool read_rows(call *job, const alphabet *symbols, text_reader *text, stated_size stated,
               bool (*is_after_rows)(line, size_t rows_read, stated_size), gridbot_grid *grid) {
    grid_builder built = {.symbols = symbols};
    text_reader ahead = *text;
    for (line row; text_next_line(&ahead, &row); *text = ahead) {
        if (is_after_rows && is_after_rows(row, built.height, stated)) {
            break;
        }
        if (!add_text_row(job, &built, row.begin, row.end) ||
            !check_side(job, "width", stated.width, built.width, "columns")) {
            return on_line(job, row.number);
        }
    }
    if (!check_side(job, "height", stated.height, built.height, "rows")) {
        return on_line(job, stated.line);
    }
    return finish(job, &built, grid) || on_line(job, text->last_number);
}

/* What follows `word` at the start of a line, as a line of its own; it may be empty. */
static bool starts_with_word(line text, const char *word, line *rest) {
    size_t size = strlen(word);
    if (strncmp(text.begin, word, size) != 0) {
        return false;
    }
    *rest = (line){skip_blanks(text.begin + size), text.end, text.number};
    return rest->begin > text.begin + size || rest->begin == text.end;
}

static bool read_map_file_side(call *job, const alphabet *symbols, line text, stated_size *stated) {
    line rest;
    bool is_height = starts_with_word(text, "height", &rest);
    bool is_side = is_height || starts_with_word(text, "width", &rest);
    number_line side = is_side ? read_numbers(rest) : (number_line){0};
    int *value = is_height ? &stated->height : &stated->width;
    if (side.count != 1 || !is_whole(side.values[0]) || *value != 0) {
        return FAIL(job, PROBLEM_MALFORMED_TEXT,
                    "Found %s in a map file's header, whose lines are \"type octile\", "
                    "\"height N\", \"width N\" and \"map\".",
                    quote_line(text).text);
    }
    stated->line = is_height ? text.number : stated->line;
    return check_range(job, is_height ? "height" : "width", side.values[0], &symbols->sides, value);
}

static bool read_map_file_header(call *job, const alphabet *symbols, text_reader *text,
                                 stated_size *stated) {
    text_reader ahead = *text;
    line next;
    line rest;
    if (!text_next_line(&ahead, &next) || !starts_with_word(next, "type", &rest)) {
        return true;
    }
    while (text_next_line(&ahead, &next) &&
           !(starts_with_word(next, "map", &rest) && rest.begin == rest.end)) {
        if (!read_map_file_side(job, symbols, next, stated)) {
            return on_line(job, next.number);
        }
    }
    *text = ahead;
    return true;
}

/* ---- JSON ---- */

bool read_grid(call *job, const field *spec, const cJSON *json, void *value) {
    const alphabet *symbols = spec->rules;
    if (json_is(json, cJSON_String)) {
        text_reader text = text_open(json->valuestring);
        stated_size stated = {0};
        return (!symbols->takes_map_files || read_map_file_header(job, symbols, &text, &stated)) &&
               read_rows(job, symbols, &text, stated, NULL, value);
    }
    if (!json_is(json, cJSON_Array)) {
        return wrong_type(job, spec->name, json,
                          "an array of rows, or one string with a row on each line");
    }
    grid_builder built = {.symbols = symbols};
    for (const cJSON *row = json->child; row; row = row->next) {
        if (!add_json_row(job, &built, row)) {
            return in_element(job, built.height);
        }
    }
    return finish(job, &built, value);
}
