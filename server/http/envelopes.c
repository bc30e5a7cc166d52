#include "http/envelopes.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

envelope *take_envelope(envelope_rack *rack, const api_reply *reply) {
    size_t size = reply->body.size;
    if (size >= ENVELOPE_SIZES) {
        return NULL;
    }
    bool is_json = strcmp(reply->media_type, API_MEDIA_JSON) == 0;
    envelope **slot = is_json ? &rack->for_json[size] : &rack->for_text[size];
    if (!*slot) {
        *slot = calloc(1, sizeof(envelope) + size);
    }
    if (!*slot || (*slot)->in_use) {
        return NULL;
    }
    memcpy((*slot)->body, reply->body.data, size);
    (*slot)->in_use = true;
    return *slot;
}

static void clear(envelope **slot) {
    if (*slot && !(*slot)->in_use) {
        MHD_destroy_response((*slot)->response);
        free(*slot);
        *slot = NULL;
    }
}

void clear_envelopes(envelope_rack *rack) {
    for (size_t size = 0; size < ENVELOPE_SIZES; size++) {
        clear(&rack->for_json[size]);
        clear(&rack->for_text[size]);
    }
}
