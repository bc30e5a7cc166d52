#ifndef HTTP_HEAD_H
#define HTTP_HEAD_H

#include "http/service.h"

/* Fills the exchange's head and parameters from the request line and the headers. */
void read_head(connection *client, const char *method, const char *target, const char *version);

#endif
