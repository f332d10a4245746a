#include "vector/thresholds.h"

const lm_threshold_row lm_threshold_rows[LM_THRESHOLD_COUNT] = {
#define LM_THRESHOLD(name, minimum) {#name, offsetof(lm_thresholds, name), minimum},
#include "vector/thresholds.inc"
#undef LM_THRESHOLD
};

size_t *lm_threshold_at(lm_thresholds *table, size_t index) {
  return (size_t *)((char *)table + lm_threshold_rows[index].offset);
}

size_t lm_threshold_value(const lm_thresholds *table, size_t index) {
  return *(const size_t *)((const char *)table + lm_threshold_rows[index].offset);
}
