// The judge of this build: one of those that taint.h describes.
#ifndef LM_TEST_TAINT_JUDGE_H
#define LM_TEST_TAINT_JUDGE_H

#include "taint/taint.h"

typedef struct {
  taint_shaped_body *body;
  size_t shape;
} taint_case;

// Whether this judge can tell cases of this kind.
bool judge_knows(taint_kind kind);

bool judge_finds_leak(const lm_context *cx, taint_case judged);

// Makes the judge look away, while a secret is drawn, and back.
void judge_watch(bool on);

#endif
