#ifndef HTTP_LISTENER_H
#define HTTP_LISTENER_H

#include "http/server.h"

/* Where the settings say to listen, for freeaddrinfo; or NULL with the reason on standard error. */
struct addrinfo *resolve_address(const http_settings *settings);

/* A non-blocking listening socket, or -1 with the reason on standard error. */
int listener_open(const http_settings *settings);

/* Prints the URL, with the port that was chosen if the settings said 0. */
void listener_announce(int listener, const http_settings *settings);

#endif
