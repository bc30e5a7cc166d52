#ifndef API_DRAWING_H
#define API_DRAWING_H

#include "api/buffer.h"
#include "gridbot.h"

/* Draws a map for a terminal, with X on the `marks` and an arrow for the robot if there is one.
 * Of a large map it draws the part around the first mark. */
void draw_map(buffer *out, const gridbot_grid *map, const gridbot_cell *marks, size_t mark_count,
              const gridbot_pose *robot);

#endif
