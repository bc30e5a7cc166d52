/* A checker with testlib's arguments and exit codes, so that a judge can run it as it is. */
#include "cli/commands.h"
#include "cli/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int exit_codes[] = {
    [API_ACCEPTED] = 0, [API_WRONG] = 1, [API_MALFORMED] = 2, [API_CANNOT_JUDGE] = 3};

static const char help[] =
    "Usage: gridbot verify INPUT OUTPUT [ANSWER]\n\n"
    "Judge the three lines that a program printed (OUTPUT) for a trace map (INPUT).\n"
    "One of the two may be - for standard input. ANSWER is allowed and never read.\n"
    "The verdict goes to standard error, with the map when the answer is wrong.\n\n"
    "Exit codes: 0 accepted, 1 wrong, 2 malformed, 3 bad INPUT or bad usage.";

static api_judgement judge_files(const char *input_path, const char *output_path) {
    buffer input = {0};
    buffer output = {0};
    buffer explanation = {0};
    api_judgement judgement = API_CANNOT_JUDGE;
    if (read_file(input_path, &input) == FILE_READ) {
        file_status status = read_file(output_path, &output);
        if (status == FILE_READ) {
            judgement = api_judge(&input, &output, &explanation);
            fputs(buffer_text(&explanation), stderr);
        } else if (status == FILE_TOO_LARGE) {
            judgement = API_MALFORMED;
        }
    }
    buffer_free(&input);
    buffer_free(&output);
    buffer_free(&explanation);
    return judgement;
}

int run_verify(arguments *args) {
    if (args->wants_help) {
        puts(help);
        return EXIT_SUCCESS;
    }
    const char *paths[3];
    size_t count = 0;
    for (argument next; next_argument(args, &next); paths[count++] = next.value) {
        if (next.flag || count == 3) {
            unexpected_argument(args, next);
            return exit_codes[API_CANNOT_JUDGE];
        }
    }
    if (count < 2 || (strcmp(paths[0], "-") == 0 && strcmp(paths[1], "-") == 0)) {
        usage_error(args, "verify needs two files, INPUT and OUTPUT");
        return exit_codes[API_CANNOT_JUDGE];
    }
    return exit_codes[judge_files(paths[0], paths[1])];
}
