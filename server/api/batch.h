#ifndef API_BATCH_H
#define API_BATCH_H

#include "api/call.h"

bool answer_batch(call *, buffer *out);

#endif
