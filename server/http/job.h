#ifndef HTTP_JOB_H
#define HTTP_JOB_H

#include "http/service.h"

/* Answers the exchange within the small budget. False if it needs more. */
bool run_small_job(connection *client);

/* Answers the exchange within the full limits, on a worker. */
void run_large_job(connection *client);

#endif
