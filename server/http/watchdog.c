/* libmicrohttpd's own timeout counts only silence, so a client could drip bytes for ever. */
#include "http/watchdog.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <poll.h>
#include <string.h>

/* While draining, an idle client gets this long to send a request that was already on its way. */
enum { DRAIN_GRACE_MILLISECONDS = 500 };

static struct tcp_info ask_kernel(const connection *client) {
    struct tcp_info tcp = {0};
    socklen_t size = sizeof tcp;
    getsockopt(client->socket, IPPROTO_TCP, TCP_INFO, &tcp, &size);
    return tcp;
}

/* Only a chunked request, whose framing we never see, costs a system call here. */
void watch_idle(connection *client) {
    const union MHD_ConnectionInfo *head =
        MHD_get_connection_info(client->handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    client->bytes_answered =
        head && !client->exchange.head.is_chunked
            ? client->bytes_answered + head->header_size + client->exchange.received
            : ask_kernel(client).tcpi_bytes_received;
    client->phase = IDLE;
    client->deadline = client->idle_since + IDLE_SECONDS * SECOND;
}

/* libmicrohttpd says nothing until a whole request line is in, but the kernel counts every byte. */
static void notice_request_begun(connection *client, nanoseconds now) {
    struct tcp_info tcp = ask_kernel(client);
    if (tcp.tcpi_bytes_received > client->bytes_answered) {
        nanoseconds heard = now - tcp.tcpi_last_data_recv * MILLISECOND;
        bool is_first = client->bytes_answered == 0;
        nanoseconds began = is_first || heard < client->idle_since ? client->idle_since : heard;
        client->phase = READING_HEAD;
        client->deadline = deadline_from(client->loop->service, began);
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
        bool was_slow =
            now > client->deadline && (client->phase != IDLE || client->bytes_answered == 0);
        add_to_counter(&owner->counters.timeouts, was_slow);
        client->deadline = INT64_MAX;
        shutdown(client->socket, SHUT_RDWR);
    }
}

void watch_connections(loop *owner, nanoseconds now) {
    for (connection *client = owner->connections; client; client = client->next) {
        watch(client, now);
    }
}
