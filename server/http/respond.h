#ifndef HTTP_RESPOND_H
#define HTTP_RESPOND_H

#include "http/service.h"

/* Each queues a response with its headers, counts it and logs it. */

/* Sends the exchange's reply, and takes its body. */
enum MHD_Result respond_with_reply(connection *client);

enum MHD_Result respond_with_file(connection *client, const asset *file);
enum MHD_Result respond_to_preflight(connection *client);

#endif
