// The table that each family's dispatcher chooses its algorithm from.
#ifndef LM_ALGORITHM_THRESHOLDS_H
#define LM_ALGORITHM_THRESHOLDS_H

#include "vector/kernels.h"

// A threshold that no operand reaches.
enum { LM_NEVER = INT32_MAX };

typedef struct {
#define LM_THRESHOLD(name, minimum, portable, adx, ifma) size_t name;
#include "algorithm/thresholds.inc"
#undef LM_THRESHOLD
} lm_thresholds;

enum { LM_THRESHOLD_COUNT = sizeof(lm_thresholds) / sizeof(size_t) };

typedef struct {
  const char *name;
  size_t offset;  // in lm_thresholds
  size_t minimum;
  size_t shipped[LM_BACKEND_COUNT];
} lm_threshold_row;

extern const lm_threshold_row lm_threshold_rows[LM_THRESHOLD_COUNT];

// The field of table that lm_threshold_rows[index] describes.
size_t *lm_threshold_at(lm_thresholds *table, size_t index);

// The measured table of a back end.
lm_thresholds lm_thresholds_shipped(lm_backend backend);

#endif
