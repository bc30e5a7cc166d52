#include "http/access_log.h"

#include <netdb.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_VALUE = 200 };

typedef struct {
    char text[3 * LONGEST_VALUE + 1];
} encoded;

/* Percent-encodes all that could end a JSON string, break a line or drive a terminal. */
static encoded encode(const char *value) {
    encoded result = {""};
    char *out = result.text;
    for (size_t i = 0; i < LONGEST_VALUE && value[i] != '\0'; i++) {
        unsigned char byte = (unsigned char)value[i];
        if (byte > ' ' && byte < 0x7f && !strchr("\"\\%", byte)) {
            *out++ = (char)byte;
        } else {
            out += snprintf(out, sizeof "%NN", "%%%02X", byte);
        }
    }
    return result;
}

void log_request(const connection *client, int status, size_t reply_size, nanoseconds elapsed) {
    struct timespec now;
    struct tm utc;
    char stamp[sizeof "2000-01-01T00:00:00"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));

    char address[NI_MAXHOST] = "";
    const union MHD_ConnectionInfo *peer =
        MHD_get_connection_info(client->handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    if (peer) {
        socklen_t size = peer->client_addr->sa_family == AF_INET6 ? sizeof(struct sockaddr_in6)
                                                                  : sizeof(struct sockaddr_in);
        getnameinfo(peer->client_addr, size, address, sizeof address, NULL, 0, NI_NUMERICHOST);
    }

    const exchange *current = &client->exchange;
    printf("{\"time\":\"%s.%03ldZ\",\"client\":\"%s\",\"method\":\"%s\",\"path\":\"%s\","
           "\"status\":%d,\"bytes_in\":%zu,\"bytes_out\":%zu,\"duration_ms\":%.3f}\n",
           stamp, (long)(now.tv_nsec / MILLISECOND), encode(address).text,
           encode(current->head.method).text, encode(current->head.path).text, status,
           current->received, reply_size, (double)elapsed / (double)MILLISECOND);
}
