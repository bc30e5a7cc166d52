#include "http/head.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    request_head *head;
    const char *length;
    int transfer_encodings;
    bool names_json, names_text;
} header_walk;

static bool is_named(const char *name, size_t size, const char *wanted) {
    return size == strlen(wanted) && strncasecmp(name, wanted, size) == 0;
}

/* Whether a media range's parameters, which end at `end`, include q=0. */
static bool is_declined(const char *at, const char *end) {
    while ((at = memchr(at, ';', (size_t)(end - at)))) {
        at += 1 + strspn(at + 1, " \t");
        if (strncasecmp(at, "q=", 2) == 0) {
            return strtod(at + 2, NULL) == 0;
        }
    }
    return false;
}

static void read_accept(header_walk *walk, const char *ranges) {
    while (*(ranges += strspn(ranges, ", \t")) != '\0') {
        size_t size = strcspn(ranges, ",; \t");
        const char *end = strchrnul(ranges, ',');
        if (!is_declined(ranges, end)) {
            walk->names_json |= is_named(ranges, size, "application/json");
            walk->names_text |= is_named(ranges, size, "text/plain");
        }
        ranges = end;
    }
}

/* libmicrohttpd 0.9.75 serves requests whose length is in doubt, and a proxy in front might have
 * read them the other way. */
static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t size, const char *value, size_t value_size) {
    (void)kind;
    header_walk *walk = context;
    request_head *head = walk->head;
    if (size == 0 || !value || name[size - 1] == ' ' || name[size - 1] == '\t') {
        head->framing_fault = "a header's name is empty, or has a space before its colon";
    } else if (is_named(name, size, "content-length")) {
        if (walk->length && strcmp(walk->length, value) != 0) {
            head->framing_fault = "it has two different Content-Length headers";
        }
        walk->length = value;
    } else if (is_named(name, size, "transfer-encoding")) {
        if (walk->transfer_encodings++ > 0 || !is_named(value, value_size, "chunked")) {
            head->framing_fault = "the only Transfer-Encoding allowed is a single \"chunked\"";
        }
    } else if (is_named(name, size, "accept")) {
        read_accept(walk, value);
    } else if (is_named(name, size, "origin")) {
        head->origin = value;
    } else if (is_named(name, size, "expect")) {
        head->expects_continue = is_named(value, value_size, "100-continue");
    }
    return MHD_YES;
}

static enum MHD_Result read_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    exchange *current = context;
    if (name[0] != '\0' || value) { /* else only a stray & */
        current->parameters[current->parameter_count++] = (api_parameter){name, value ? value : ""};
    }
    return current->parameter_count < API_MAX_PARAMETERS ? MHD_YES : MHD_NO;
}

/* A proxy may send the whole URL. */
static const char *path_of(const char *target) {
    const char *scheme_end = target[0] == '/' ? NULL : strstr(target, "://");
    if (!scheme_end) {
        return target;
    }
    const char *path = strchr(scheme_end + strlen("://"), '/');
    return path ? path : "/";
}

void read_head(connection *client, const char *method, const char *target, const char *version) {
    request_head *head = &client->exchange.head;
    head->method = method;
    head->path = path_of(target);
    head->takes_interim_replies = strcmp(version, MHD_HTTP_VERSION_1_1) == 0;

    header_walk walk = {.head = head};
    MHD_get_connection_values_n(client->handle, MHD_HEADER_KIND, read_header, &walk);
    MHD_get_connection_values(client->handle, MHD_GET_ARGUMENT_KIND, read_parameter,
                              &client->exchange);
    if (walk.length && walk.transfer_encodings > 0) {
        head->framing_fault = "it has both Content-Length and Transfer-Encoding";
    }
    head->is_chunked = walk.transfer_encodings > 0;
    head->content_length = walk.length ? strtoull(walk.length, NULL, 10) : 0;
    if (walk.names_json != walk.names_text) {
        head->accepted_form = walk.names_json ? API_JSON : API_TEXT;
    }
}
