#include "http/memory.h"

#include <malloc.h>

/* Fresh pages cost more than the work done in them, so freed blocks stay in their thread's heap to
 * be used again. Trimming after every MOST_KEPT bytes stops the heaps' peaks from adding up. */
enum { LARGEST_KEPT_BLOCK = 2 << 20, MOST_KEPT = 32 << 20 };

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
    mallopt(M_TRIM_THRESHOLD, 2 * LARGEST_KEPT_BLOCK);
}

void return_free_memory(service *app) {
    app->released = 0;
    malloc_trim(0);
}
