#ifndef HTTP_WATCHDOG_H
#define HTTP_WATCHDOG_H

#include "http/service.h"

/* Call when an exchange ends, before it is cleared. */
void watch_idle(connection *client);

/* Cuts the loop's overdue connections, and notices clients that have left a job behind. */
void watch_connections(loop *owner, nanoseconds now);

#endif
