/* A thread that runs one libmicrohttpd daemon. Other threads reach it only by posting. */
#ifndef HTTP_LOOP_H
#define HTTP_LOOP_H

#include "http/service.h"

/* On failure, with errno set, it leaves nothing to clean up. */
bool loop_start(loop *owner, service *app);

void loop_post_socket(loop *owner, int socket);
void loop_post_finished(connection *client);

/* Has the loop finish its requests and end. */
void loop_post_drain(loop *owner);
void loop_join(loop *owner);

/* Only once no worker can still be posting. */
void loop_close(loop *owner);

#endif
