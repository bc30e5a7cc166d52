#ifndef HTTP_MEMORY_H
#define HTTP_MEMORY_H

#include "http/service.h"

/* Sets how many bytes a connection holds, or returns false if that would pass max_memory. What a
 * small request needs is not counted, so it is served however full the service is. */
bool hold_memory(connection *client, size_t bytes);

/* Call before threads start. */
void configure_allocator(void);

/* Gives the system the pages that freed blocks have left in the heaps. */
void return_free_memory(service *app);

/* Gives back what this thread keeps warm between requests. Call it after a rest. */
void return_thread_memory(void);

#endif
