#include "cli/cpus.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

/* The file's first or second number; not above 0 if it has none, or says "max". */
static long read_number(const char *path, int position) {
    char text[64] = "";
    FILE *file = fopen(path, "re");
    if (!file) {
        return 0;
    }
    char *rest = fgets(text, sizeof text, file);
    fclose(file);
    long number = 0;
    for (int i = 0; rest && i < position; i++) {
        number = strtol(rest, &rest, 10);
    }
    return number;
}

static long within_quota(long cpus, long quota, long period) {
    long allowed = quota > 0 && period > 0 ? (quota + period - 1) / period : cpus;
    return allowed < cpus ? allowed : cpus;
}

size_t usable_cpus(void) {
    cpu_set_t allowed;
    long cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    cpus = within_quota(cpus, read_number("/sys/fs/cgroup/cpu.max", 1),
                        read_number("/sys/fs/cgroup/cpu.max", 2));
    cpus = within_quota(cpus, read_number("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", 1),
                        read_number("/sys/fs/cgroup/cpu/cpu.cfs_period_us", 1));
    return (size_t)cpus;
}
