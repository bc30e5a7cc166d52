#include "http/reports.h"

#include "gridbot.h"
#include "http/service.h"

api_reply report_health(const service *app) {
    (void)app;
    api_reply reply = {.status = MHD_HTTP_OK, .media_type = API_MEDIA_JSON};
    buffer_add_text(&reply.body, "{\"status\":\"ok\"}\n");
    return reply;
}

api_reply report_info(const service *app) {
    const http_settings *settings = &app->settings;
    const struct {
        const char *name;
        size_t value;
    } limits[] = {
        {"body_bytes", settings->max_body},
        {"json_values", API_MAX_JSON_VALUES},
        {"json_depth", API_MAX_JSON_DEPTH},
        {"batch_cases", API_MAX_CASES},
        {"work", API_MAX_WORK},
        {"poses", API_MAX_POSES},
        {"reply_bytes", API_MAX_REPLY},
        {"memory_bytes", settings->max_memory},
        {"queued_jobs", settings->threads * QUEUE_PER_WORKER},
        {"timeout_seconds", settings->timeout_seconds},
        {"idle_seconds", IDLE_SECONDS},
        {"drain_seconds", DRAIN_SECONDS},
        {"connections", settings->max_connections},
        {"header_bytes", MAX_HEADERS},
        {"trace_min_side", GRIDBOT_TRACE_MIN_SIDE},
        {"trace_max_side", GRIDBOT_TRACE_MAX_SIDE},
        {"max_side", GRIDBOT_MAX_SIDE},
        {"max_step", GRIDBOT_MAX_STEP},
    };
    api_reply reply = {.status = MHD_HTTP_OK, .media_type = API_MEDIA_JSON};
    buffer_printf(&reply.body, "{\"version\":\"%s\",\"threads\":%zu,\"limits\":", GRIDBOT_VERSION,
                  settings->threads);
    for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++) {
        buffer_printf(&reply.body, "%c\"%s\":%zu", i == 0 ? '{' : ',', limits[i].name,
                      limits[i].value);
    }
    buffer_add_text(&reply.body, "}}\n");
    return reply;
}

api_reply report_metrics(const service *app) {
    api_reply reply = {.status = MHD_HTTP_OK,
                       .media_type = "text/plain; version=0.0.4; charset=utf-8"};
    metrics_write(app, &reply.body);
    return reply;
}
