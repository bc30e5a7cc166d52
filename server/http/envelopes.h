/* Building a response and its headers takes libmicrohttpd ten allocations, which shows beside
 * a trace. So each loop keeps one response for every small size of reply,
 * and puts each new body into it. */
#ifndef HTTP_ENVELOPES_H
#define HTTP_ENVELOPES_H

#include "api/api.h"

enum { ENVELOPE_SIZES = 512 };

typedef struct {
    struct MHD_Response *response; /* NULL until its first user has made it */
    bool in_use;
    char body[];
} envelope;

typedef struct {
    envelope *for_json[ENVELOPE_SIZES], *for_text[ENVELOPE_SIZES];
} envelope_rack;

/* Copies the reply's body into its envelope, and marks that in use. NULL if there is none free. */
envelope *take_envelope(envelope_rack *rack, const api_reply *reply);

/* Frees those that are not in use. */
void clear_envelopes(envelope_rack *rack);

#endif
