/* Checks an accepted request's reply against plain, separate implementations. */
#ifndef FUZZ_REPLAY_H
#define FUZZ_REPLAY_H

#include "api/operation.h"

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

/* `task` holds the request as the operation's readers understood it. */
void check_reply(const operation *op, const void *task, const cJSON *reply);

#endif
