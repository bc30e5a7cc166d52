/* libmicrohttpd's own epoll threads stall when exactly 128 connections are ready, share
 * connections unevenly and can abort on a graceful stop. Driven from outside, it does none of that.
 */
#include "http/loop.h"

#include "http/exchange.h"
#include "http/memory.h"
#include "http/watchdog.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    TICK_MILLISECONDS = 250,
    TICKS_OF_REST = 4,
    /* What each connection costs. It holds a request's headers, a copy of its cookies, their index
     * and the reply's headers; any more, and 10,000 connections would pass 200 MiB. */
    CONNECTION_POOL_SIZE = 2 * MAX_HEADERS + 2048,
    MOST_FRUITLESS_RUNS = 64
};

/* Far smaller than PIPE_BUF, so messages from different threads never mix. */
typedef struct {
    enum { NEW_SOCKET, JOB_FINISHED, DRAIN } kind;
    int socket;
    connection *client;
} message;

static void post(loop *owner, message news) {
    if (TEMP_FAILURE_RETRY(write(owner->inbox[1], &news, sizeof news)) != sizeof news) {
        abort(); /* a blocking write to a pipe whose other end we hold cannot fail */
    }
}

void loop_post_socket(loop *owner, int socket) {
    owner->dealt_count++;
    post(owner, (message){.kind = NEW_SOCKET, .socket = socket});
}

void loop_post_finished(connection *client) {
    post(client->loop, (message){.kind = JOB_FINISHED, .client = client});
}

void loop_post_drain(loop *owner) {
    post(owner, (message){.kind = DRAIN});
}

static connection *open_connection(loop *owner, struct MHD_Connection *handle) {
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    connection *client = malloc(sizeof *client);
    if (!client) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    nanoseconds now = clock_now();
    *client = (connection){.loop = owner,
                           .next = owner->connections,
                           .handle = handle,
                           .socket = socket,
                           .idle_since = now,
                           .deadline = deadline_from(owner->service, now)};
    if (client->next) {
        client->next->previous = client;
    }
    owner->connections = client;
    return client;
}

static void close_connection(loop *owner, connection *client) {
    *(client->previous ? &client->previous->next : &owner->connections) = client->next;
    if (client->next) {
        client->next->previous = client->previous;
    }
    free(client);
}

static void on_connection(void *context, struct MHD_Connection *handle, void **state,
                          enum MHD_ConnectionNotificationCode event) {
    loop *owner = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        owner->open_count++;
        *state = open_connection(owner, handle);
        return;
    }
    owner->open_count--;
    if (*state) {
        close_connection(owner, *state);
    }
}

/* A decoded %00 would cut a path or a parameter short, so such text is left as it came. */
static size_t unescape(void *unused, struct MHD_Connection *handle, char *text) {
    (void)unused;
    (void)handle;
    return strchr(text, '%') && !strstr(text, "%00") ? MHD_http_unescape(text) : strlen(text);
}

static void adopt_socket(loop *owner, int socket) {
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    if (getpeername(socket, (struct sockaddr *)&peer, &size) == 0) {
        MHD_add_connection(owner->daemon, socket, (struct sockaddr *)&peer, size);
    } else {
        close(socket);
    }
    owner->dealt_count--;
}

static void read_inbox(loop *owner) {
    message news[64];
    ssize_t size = read(owner->inbox[0], news, sizeof news);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof *news; i++) {
        if (news[i].kind == NEW_SOCKET) {
            adopt_socket(owner, news[i].socket);
        } else if (news[i].kind == JOB_FINISHED) {
            MHD_resume_connection(news[i].client->handle);
        } else {
            owner->draining_since = clock_now();
        }
    }
}

/* Data that the daemon has yet to take raises no new event, so then there is no waiting. But 0.9.75
 * also claims for ever to have work when a chunk's header overflows its buffer. */
static int patience(loop *owner) {
    MHD_UNSIGNED_LONG_LONG timeout;
    if (MHD_get_timeout(owner->daemon, &timeout) != MHD_YES || timeout > 0) {
        owner->fruitless_runs = 0;
        return TICK_MILLISECONDS;
    }
    return owner->fruitless_runs++ < MOST_FRUITLESS_RUNS ? 0 : 1;
}

static void *run(void *context) {
    loop *owner = context;
    int epoll = MHD_get_daemon_info(owner->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd sources[] = {{owner->inbox[0], POLLIN, 0}, {epoll, POLLIN, 0}};
    nanoseconds next_tick = 0;
    size_t quiet_ticks = 0;
    while (owner->draining_since == 0 || owner->open_count > 0) {
        quiet_ticks = poll(sources, 2, patience(owner)) != 0 ? 0 : quiet_ticks;
        if (sources[0].revents) {
            read_inbox(owner);
        }
        MHD_run(owner->daemon);
        if (owner->service->settings.access_log) {
            fflush(stdout);
        }
        nanoseconds now = clock_now();
        if (now >= next_tick) {
            watch_connections(owner, now);
            next_tick = now + TICK_MILLISECONDS * MILLISECOND;
            if (++quiet_ticks == TICKS_OF_REST) {
                clear_envelopes(&owner->envelopes);
                return_thread_memory();
            }
        }
    }
    clear_envelopes(&owner->envelopes);
    api_release_thread_memory();
    return NULL;
}

static struct MHD_Daemon *start_daemon(loop *owner) {
    // clang-format off
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        on_request, NULL,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, owner,
        MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_POOL_SIZE,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT32_MAX, /* the main thread keeps the real one */
        MHD_OPTION_STRICT_FOR_CLIENT, 1,
        MHD_OPTION_END);
    // clang-format on
}

bool loop_start(loop *owner, service *app) {
    memset(owner, 0, sizeof *owner);
    owner->service = app;
    if (pipe2(owner->inbox, O_CLOEXEC) != 0) {
        return false;
    }
    owner->daemon = start_daemon(owner);
    int error = owner->daemon ? pthread_create(&owner->thread, NULL, run, owner) : errno;
    if (!owner->daemon || error != 0) {
        loop_close(owner);
        errno = error;
        return false;
    }
    return true;
}

void loop_join(loop *owner) {
    pthread_join(owner->thread, NULL);
}

void loop_close(loop *owner) {
    MHD_stop_daemon(owner->daemon);
    close(owner->inbox[0]);
    close(owner->inbox[1]);
}
