#include "http/memory.h"

#include <malloc.h>
#include <stdlib.h>

/* Fresh pages cost more than the work done in them, so freed blocks stay in their thread's heap to
 * be used again. Trimming after every MOST_KEPT bytes stops the heaps' peaks from adding up. */
enum { LARGEST_KEPT_BLOCK = 2 << 20, KEPT_HEAP_END = 4 << 20, MOST_KEPT = 32 << 20 };

bool hold_memory(connection *client, size_t bytes) {
    service *app = client->loop->service;
    size_t before = client->exchange.held;
    size_t after = bytes > SMALL_BODY + SMALL_REPLY ? bytes : 0;
    if (after == before) {
        return true;
    }
    size_t total = atomic_load(&app->held);
    do {
        if (after > before && total - before + after > app->settings.max_memory) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&app->held, &total, total - before + after));
    client->exchange.held = after;
    if (after < before && atomic_fetch_add(&app->released, before - after) > MOST_KEPT) {
        return_free_memory(app);
    }
    return true;
}

void configure_allocator(void) {
    mallopt(M_MMAP_THRESHOLD, LARGEST_KEPT_BLOCK);
    mallopt(M_TRIM_THRESHOLD, KEPT_HEAP_END);
}

void return_free_memory(service *app) {
    app->released = 0;
    malloc_trim(0);
}

/* malloc_trim leaves the end of a thread's heap alone. Only freeing a sizeable block trims that. */
void return_thread_memory(void) {
    static pthread_mutex_t threshold_lock = PTHREAD_MUTEX_INITIALIZER;
    api_release_thread_memory();
    pthread_mutex_lock(&threshold_lock);
    mallopt(M_TRIM_THRESHOLD, 0);
    void *volatile block = malloc(128 << 10);
    free(block);
    mallopt(M_TRIM_THRESHOLD, KEPT_HEAP_END);
    pthread_mutex_unlock(&threshold_lock);
}
