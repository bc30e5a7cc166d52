/* Files compiled into the program by server/embed.sh. */
#ifndef HTTP_ASSETS_H
#define HTTP_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *path, *media_type;
    const unsigned char *bytes;
    size_t size;
} asset;

extern const asset assets[];
extern const size_t asset_count;

#endif
