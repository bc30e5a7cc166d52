#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include "cli/arguments.h"
#include "http/server.h"

/* A flag wins over GRIDBOT_NAME, which wins over PORT and the default. Explains a false. */
bool read_settings(arguments *args, http_settings *settings);

void print_settings_help(void);

#endif
