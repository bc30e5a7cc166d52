#include "http/memory.h"

#include <malloc.h>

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
    return true;
}

void configure_allocator(void) {
    /* Left alone, glibc raises this to 32 MiB, and each thread's heap keeps its own peak. */
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
}

void return_free_memory(void) {
    malloc_trim(0);
}
