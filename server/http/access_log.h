#ifndef HTTP_ACCESS_LOG_H
#define HTTP_ACCESS_LOG_H

#include "http/service.h"

/* Writes one line of JSON to standard output, which the loop flushes before it waits. */
void log_request(const connection *client, int status, size_t reply_size, nanoseconds elapsed);

#endif
