#include "http/respond.h"

#include "http/access_log.h"
#include "http/memory.h"

#include <string.h>
#include <strings.h>

static const char page_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/* A response that is missing a header is not sent at all. */
typedef struct {
    struct MHD_Response *handle;
    int status;
    size_t size;
    bool complete;
} response;

static response create(int status, const void *body, size_t size,
                       enum MHD_ResponseMemoryMode mode) {
    struct MHD_Response *handle = MHD_create_response_from_buffer(size, (void *)body, mode);
    return (response){handle, status, size, handle != NULL};
}

static void add(response *out, const char *name, const char *value) {
    out->complete = out->complete && MHD_add_response_header(out->handle, name, value) == MHD_YES;
}

static bool is_listed(const char *origin, const char *list) {
    while (*(list += strspn(list, ", ")) != '\0') {
        size_t size = strcspn(list, ", ");
        size_t without_slash = size - (list[size - 1] == '/');
        if (strlen(origin) == without_slash && strncasecmp(origin, list, without_slash) == 0) {
            return true;
        }
        list += size;
    }
    return false;
}

static void add_cors_and_vary(response *out, const connection *client) {
    const exchange *current = &client->exchange;
    const char *origins = client->loop->service->settings.cors_origins;
    bool by_accept = current->target && current->target->op && current->target->mode != API_BATCH;
    if (!origins) {
        add(out, "Access-Control-Allow-Origin", "*");
    } else if (current->head.origin && is_listed(current->head.origin, origins)) {
        add(out, "Access-Control-Allow-Origin", current->head.origin);
    }
    if (origins) {
        add(out, "Vary", by_accept ? "Accept, Origin" : "Origin");
    } else if (by_accept) {
        add(out, "Vary", "Accept");
    }
}

/* Adds the headers that every response has. Returns it, or NULL having destroyed it. */
static struct MHD_Response *finish(response *out, const connection *client) {
    const endpoint *target = client->exchange.target;
    add_cors_and_vary(out, client);
    if (target && !target->takes_post) {
        add(out, "Cache-Control", "no-cache");
        add(out, "X-Content-Type-Options", "nosniff");
    }
    if (client->loop->draining_since != 0) {
        add(out, "Connection", "close");
    }
    if (!out->complete) {
        MHD_destroy_response(out->handle);
    }
    return out->complete ? out->handle : NULL;
}

static enum MHD_Result queue(connection *client, struct MHD_Response *handle, int status,
                             size_t size) {
    loop *owner = client->loop;
    const exchange *current = &client->exchange;
    nanoseconds now = clock_now();
    client->phase = REPLYING;
    client->idle_since = now;
    client->deadline = deadline_from(owner->service, now);
    metrics_count_request(&owner->counters,
                          current->target ? current->target->label : UNKNOWN_LABEL, status,
                          now - current->started);
    if (owner->service->settings.access_log) {
        log_request(client, status, size, now - current->started);
    }
    return handle ? MHD_queue_response(client->handle, (unsigned)status, handle) : MHD_NO;
}

static enum MHD_Result send_once(connection *client, response *out) {
    struct MHD_Response *handle = finish(out, client);
    enum MHD_Result result = queue(client, handle, out->status, out->size);
    MHD_destroy_response(handle);
    return result;
}

static void add_reply_headers(response *out, const exchange *current) {
    const api_reply *reply = &current->reply;
    add(out, "Content-Type", reply->media_type);
    if (reply->status == MHD_HTTP_METHOD_NOT_ALLOWED) {
        add(out, "Allow", allowed_methods(current->target));
    } else if (reply->status == MHD_HTTP_SERVICE_UNAVAILABLE) {
        add(out, "Retry-After", "1");
        add(out, "Access-Control-Expose-Headers", "Retry-After");
    } else if (reply->has_seed) {
        char seed[NUMBER_MAX_SIZE + 1];
        *write_number(seed, reply->seed) = '\0';
        add(out, "Gridbot-Seed", seed);
        add(out, "Access-Control-Expose-Headers", "Gridbot-Seed");
    }
}

/* Whether the media type is all that sets this reply's headers apart from others'. */
static bool has_usual_headers(const connection *client) {
    const exchange *current = &client->exchange;
    return current->reply.status == MHD_HTTP_OK && !current->reply.body.failed &&
           current->target->op && current->target->mode == API_SINGLE &&
           !client->loop->service->settings.cors_origins && client->loop->draining_since == 0;
}

static enum MHD_Result send_in_envelope(connection *client, envelope *cover) {
    size_t size = client->exchange.reply.body.size;
    if (!cover->response) {
        response out = create(MHD_HTTP_OK, cover->body, size, MHD_RESPMEM_PERSISTENT);
        add_reply_headers(&out, &client->exchange);
        cover->response = finish(&out, client);
    }
    return queue(client, cover->response, MHD_HTTP_OK, size);
}

enum MHD_Result respond_with_reply(connection *client) {
    exchange *current = &client->exchange;
    buffer *body = &current->reply.body;
    buffer_free(&current->body);
    hold_memory(client, body->size); /* a job has claimed this much already */
    if (has_usual_headers(client)) {
        current->envelope = take_envelope(&client->loop->envelopes, &current->reply);
    }
    if (current->envelope) {
        return send_in_envelope(client, current->envelope);
    }
    response out;
    if (body->failed) {
        out = create(MHD_HTTP_INTERNAL_SERVER_ERROR, API_OUT_OF_MEMORY_BODY,
                     strlen(API_OUT_OF_MEMORY_BODY), MHD_RESPMEM_PERSISTENT);
        add(&out, "Content-Type", API_MEDIA_PROBLEM);
    } else {
        out = create(current->reply.status, body->data, body->size, MHD_RESPMEM_MUST_FREE);
        if (out.handle) {
            *body = (buffer){0};
        }
        add_reply_headers(&out, current);
    }
    return send_once(client, &out);
}

enum MHD_Result respond_with_file(connection *client, const asset *file) {
    response out = create(MHD_HTTP_OK, file->bytes, file->size, MHD_RESPMEM_PERSISTENT);
    add(&out, "Content-Type", file->media_type);
    add(&out, "Content-Security-Policy", page_policy);
    return send_once(client, &out);
}

/* Every method passes, on unknown paths too, so that a page gets to read its 404 or 405. */
enum MHD_Result respond_to_preflight(connection *client) {
    response out = create(MHD_HTTP_NO_CONTENT, "", 0, MHD_RESPMEM_PERSISTENT);
    if (client->exchange.target) {
        add(&out, "Allow", allowed_methods(client->exchange.target));
    }
    add(&out, "Access-Control-Allow-Methods", "GET, HEAD, POST, *");
    add(&out, "Access-Control-Allow-Headers", "Content-Type, Authorization, *");
    add(&out, "Access-Control-Max-Age", "86400");
    return send_once(client, &out);
}
