#include "cli/commands.h"
#include "cli/settings.h"

#include <stdio.h>
#include <stdlib.h>

static int run_with_settings(arguments *args, bool (*action)(const http_settings *)) {
    http_settings settings;
    if (!read_settings(args, &settings)) {
        return EXIT_USAGE;
    }
    return action(&settings) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int run_serve(arguments *args) {
    if (args->wants_help) {
        puts("Usage: gridbot serve [FLAG]...\n\n"
             "Run the HTTP service and the playground until SIGTERM or SIGINT.\n");
        print_settings_help();
        return EXIT_SUCCESS;
    }
    return run_with_settings(args, http_serve);
}

int run_health(arguments *args) {
    if (args->wants_help) {
        puts("Usage: gridbot health [--host ADDRESS] [--port N]\n\n"
             "Ask the service for /healthz, where \"gridbot serve\" would listen given the same\n"
             "flags and environment.\n\n"
             "Exit codes: 0 it answered, 1 it did not, 2 bad usage.");
        return EXIT_SUCCESS;
    }
    return run_with_settings(args, http_check_health);
}
