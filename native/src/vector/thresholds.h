// The table that each family's dispatcher chooses its algorithm from.
#ifndef LM_VECTOR_THRESHOLDS_H
#define LM_VECTOR_THRESHOLDS_H

#include "word/word.h"

// A threshold that no operand reaches.
enum { LM_NEVER = INT32_MAX };

typedef struct {
#define LM_THRESHOLD(name, minimum) size_t name;
#include "vector/thresholds.inc"
#undef LM_THRESHOLD
} lm_thresholds;

enum { LM_THRESHOLD_COUNT = sizeof(lm_thresholds) / sizeof(size_t) };

typedef struct {
  const char *name;
  size_t offset;  // in lm_thresholds
  size_t minimum;
} lm_threshold_row;

extern const lm_threshold_row lm_threshold_rows[LM_THRESHOLD_COUNT];

// The field of table that lm_threshold_rows[index] describes, and its value.
size_t *lm_threshold_at(lm_thresholds *table, size_t index);
size_t lm_threshold_value(const lm_thresholds *table, size_t index);

#endif
