#include "algorithm/thresholds.h"

const lm_threshold_row lm_threshold_rows[LM_THRESHOLD_COUNT] = {
#define LM_THRESHOLD(name, minimum, portable, adx, ifma) \
  {#name, offsetof(lm_thresholds, name), minimum, {portable, adx, ifma}},
#include "algorithm/thresholds.inc"
#undef LM_THRESHOLD
};

size_t *lm_threshold_at(lm_thresholds *table, size_t index) {
  return (size_t *)((char *)table + lm_threshold_rows[index].offset);
}

lm_thresholds lm_thresholds_shipped(lm_backend backend) {
  lm_thresholds table;
  for (size_t i = 0; i < LM_THRESHOLD_COUNT; i++)
    *lm_threshold_at(&table, i) = lm_threshold_rows[i].shipped[backend];
  return table;
}
