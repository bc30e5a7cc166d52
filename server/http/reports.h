/* What the service says of itself. */
#ifndef HTTP_REPORTS_H
#define HTTP_REPORTS_H

#include "api/api.h"

struct service;

api_reply report_health(const struct service *app);
api_reply report_info(const struct service *app);
api_reply report_metrics(const struct service *app);

#endif
