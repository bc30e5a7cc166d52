/* libmicrohttpd's own timeout counts only silence, so a client could drip bytes for ever. */
#include "http/watchdog.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <poll.h>
#include <string.h>

/* While draining, an idle client gets this long to send a request that was already on its way. */
enum { DRAIN_GRACE_MILLISECONDS = 500 };

/* libmicrohttpd says nothing until a whole request line is in, but the kernel knows whether the
 * client has spoken since we did. */
static void notice_request_begun(connection *client, nanoseconds now) {
    struct tcp_info tcp = {0};
    socklen_t size = sizeof tcp;
    getsockopt(client->socket, IPPROTO_TCP, TCP_INFO, &tcp, &size);
    if (client->has_replied ? tcp.tcpi_last_data_recv < tcp.tcpi_last_data_sent
                            : tcp.tcpi_bytes_received > 0) {
        nanoseconds heard = now - tcp.tcpi_last_data_recv * MILLISECOND;
        client->phase = READING_HEAD;
        client->deadline =
            deadline_from(client->loop->service, client->has_replied ? heard : client->idle_since);
    }
    client->next_probe = now + SECOND;
}

static int hang_ups(int socket) {
    struct pollfd watched = {socket, POLLRDHUP, 0};
    return poll(&watched, 1, 0) > 0 ? watched.revents : 0;
}

/* A client that has closed its socket looks the same as one that has only finished sending. An
 * interim reply tells them apart: the first answers it with a reset. */
static bool has_gone(connection *client) {
    static const char interim[] = "HTTP/1.1 100 Continue\r\n\r\n";
    exchange *current = &client->exchange;
    int events = hang_ups(client->socket);
    if (events == POLLRDHUP && current->head.takes_interim_replies && !current->interim_sent) {
        current->interim_sent = true;
        ssize_t sent = send(client->socket, interim, strlen(interim), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent > 0 && (size_t)sent < strlen(interim)) {
            return true; /* nothing can follow half a reply */
        }
        events = hang_ups(client->socket);
    }
    return (events & (POLLHUP | POLLERR)) != 0;
}

static void watch(connection *client, nanoseconds now) {
    loop *owner = client->loop;
    bool draining = owner->draining_since != 0;
    bool out_of_time = draining && now > owner->draining_since + DRAIN_SECONDS * SECOND;
    if (client->phase == WORKING) {
        if (out_of_time || has_gone(client)) {
            atomic_store(&client->exchange.abandoned, true);
        }
        return;
    }
    if (client->phase == IDLE && (draining || now > client->next_probe)) {
        notice_request_begun(client, now);
    }
    bool dismissed = draining && client->phase == IDLE &&
                     now > owner->draining_since + DRAIN_GRACE_MILLISECONDS * MILLISECOND;
    if (now > client->deadline || out_of_time || dismissed) {
        bool was_slow = now > client->deadline && (client->phase != IDLE || !client->has_replied);
        count(&owner->counters.timeouts, was_slow);
        client->deadline = INT64_MAX;
        shutdown(client->socket, SHUT_RDWR);
    }
}

void watch_connections(loop *owner, nanoseconds now) {
    for (connection *client = owner->connections; client; client = client->next) {
        watch(client, now);
    }
}
