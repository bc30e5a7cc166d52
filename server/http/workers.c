#include "http/workers.h"

#include "http/job.h"
#include "http/loop.h"
#include "http/memory.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* Workers yield the CPU to loops, or small requests would wait for large ones after all. */
enum { WORKER_NICENESS = 10 };

/* A busy worker keeps its memory warm, and gives it back after a second's rest. */
static void wait_for_work(worker_pool *pool) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_sec++;
    while (!pool->first && !pool->stopping) {
        if (pthread_cond_clockwait(&pool->wake, &pool->lock, CLOCK_MONOTONIC, &until) != 0) {
            pthread_mutex_unlock(&pool->lock);
            return_thread_memory();
            pthread_mutex_lock(&pool->lock);
            break;
        }
    }
    while (!pool->first && !pool->stopping) {
        pthread_cond_wait(&pool->wake, &pool->lock);
    }
}

/* NULL when it is time to stop. */
static connection *take_job(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    wait_for_work(pool);
    connection *client = pool->first;
    if (client) {
        pool->first = client->next_queued;
        pool->waiting--;
    }
    pthread_mutex_unlock(&pool->lock);
    return client;
}

static void *work(void *pool) {
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + WORKER_NICENESS);
    for (connection *client = take_job(pool); client; client = take_job(pool)) {
        run_large_job(client);
        loop_post_finished(client);
    }
    api_release_thread_memory();
    return NULL;
}

bool workers_start(worker_pool *pool, size_t count) {
    *pool = (worker_pool){.lock = PTHREAD_MUTEX_INITIALIZER,
                          .wake = PTHREAD_COND_INITIALIZER,
                          .threads = calloc(count, sizeof(pthread_t))};
    while (pool->threads && pool->count < count &&
           pthread_create(&pool->threads[pool->count], NULL, work, pool) == 0) {
        pool->count++;
    }
    return pool->count == count;
}

void workers_stop(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->wake);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->count; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    free(pool->threads);
}

bool workers_submit(worker_pool *pool, connection *client) {
    pthread_mutex_lock(&pool->lock);
    bool has_room = pool->waiting < pool->count * QUEUE_PER_WORKER;
    if (has_room) {
        client->next_queued = NULL;
        *(pool->first ? &pool->last->next_queued : &pool->first) = client;
        pool->last = client;
        pool->waiting++;
    }
    pthread_mutex_unlock(&pool->lock);
    if (has_room) {
        pthread_cond_signal(&pool->wake);
    }
    return has_room;
}
