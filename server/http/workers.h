/* The threads that answer large requests, and the bounded queue in front of them. */
#ifndef HTTP_WORKERS_H
#define HTTP_WORKERS_H

#include "http/service.h"

/* Call workers_stop even if this fails. */
bool workers_start(worker_pool *pool, size_t count);
void workers_stop(worker_pool *pool);

/* False if the queue is full. Else the connection's loop is told when the job has finished. */
bool workers_submit(worker_pool *pool, connection *client);

#endif
