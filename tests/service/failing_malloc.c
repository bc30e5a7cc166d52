/* Linked into the real program to fail its nth allocation, libraries' included. The test steers it
 * through a file that both map, named by FAULT_FILE. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): glibc's own names
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

typedef struct {
    atomic_int countdown; /* the allocation that takes this from 1 to 0 fails */
    atomic_int live;
} controls;

static controls before_start;
static controls *faults = &before_start;

__attribute__((constructor)) static void map_controls(void) {
    const char *path = getenv("FAULT_FILE");
    int file = path ? open(path, O_RDWR) : -1;
    faults = mmap(NULL, sizeof *faults, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (faults == MAP_FAILED) {
        abort();
    }
}

static bool is_due(bool is_new) {
    if (faults->countdown-- == 1) {
        errno = ENOMEM;
        return true;
    }
    faults->live += is_new;
    return false;
}

void *malloc(size_t size) {
    return is_due(true) ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return is_due(true) ? NULL : __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    return is_due(!block) ? NULL : __libc_realloc(block, size);
}

void free(void *block) {
    faults->live -= block != NULL;
    __libc_free(block);
}
