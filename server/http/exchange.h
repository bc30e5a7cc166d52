/* libmicrohttpd's callbacks for one request, in the order that it calls them. */
#ifndef HTTP_EXCHANGE_H
#define HTTP_EXCHANGE_H

#include "http/service.h"

/* The request line has arrived. Returns the connection, as the state of the other two. */
void *on_request_line(void *unused, const char *target, struct MHD_Connection *handle);

/* Called after the headers, with each piece of the body, at its end, and when a job is back. */
enum MHD_Result on_request(void *unused, struct MHD_Connection *handle, const char *target,
                           const char *method, const char *version, const char *piece,
                           size_t *piece_size, void **state);

/* However the request ended, this is the one place where it is freed. */
void on_request_end(void *unused, struct MHD_Connection *handle, void **state,
                    enum MHD_RequestTerminationCode reason);

#endif
