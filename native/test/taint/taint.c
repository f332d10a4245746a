// Runs the cases, in one of the two passes of taint.mk. The survey pass writes the shapes that reach new
// instructions to the file in LIMBER_SURVEY. The judge's pass reads them from its standard input.
#include "taint/taint.h"

#include <stdlib.h>

#include "mod_reference.h"
#include "taint/breakpoints.h"
#include "taint/judge.h"

// One for each chosen shape. The survey ends with a line for each function that no case entered.
#define SHAPE_LINE "shape %s %s %zu\n"

static FILE *survey;

static void finish_survey(void) {
  breakpoints_list_unreached(survey);
  if (fclose(survey) != 0) _Exit(EXIT_FAILURE);
}

static bool surveying(void) {
  const char *path = getenv("LIMBER_SURVEY");
  if (path != NULL && survey == NULL) {
    survey = fopen(path, "w");
    CHECK(survey != NULL && atexit(finish_survey) == 0, "cannot write %s", path);
    breakpoints_switch(BREAKPOINTS_IDLE);
  }
  return path != NULL;
}

static bool was_chosen(const char *name, const char *backend, size_t shape) {
  static char *chosen;
  size_t size = 0;
  if (chosen == NULL) CHECK(getdelim(&chosen, &size, '\0', stdin) > 0, "the survey is missing");
  char line[128];
  (void)snprintf(line, sizeof line, SHAPE_LINE, name, backend, shape);
  return strstr(chosen, line) != NULL;
}

static void survey_shapes(const lm_context *cx, const char *name, taint_shaped_body *body, size_t shapes) {
  breakpoints_switch(BREAKPOINTS_COUNTING);
  for (size_t shape = 0; shape < shapes; shape++) {
    lm_scratch_mark mark = lm_save(cx);
    (void)breakpoints_collect();
    body(cx, shape);
    if (breakpoints_collect() > 0) (void)fprintf(survey, SHAPE_LINE, name, test_backend()->name, shape);
    lm_release(cx, mark);
  }
  breakpoints_switch(BREAKPOINTS_IDLE);
}

void taint_shapes(const lm_context *cx, const char *name, taint_shaped_body *body, taint_kind kind,
                  size_t shapes) {
  if (surveying()) {
    survey_shapes(cx, name, body, shapes);
    return;
  }
  static bool control_caught;  // its leak is new code only on the first back end
  for (size_t shape = 0; shape < shapes; shape++) {
    if (!was_chosen(name, test_backend()->name, shape)) continue;
    if (!judge_finds_leak(cx, (taint_case){body, shape})) continue;
    CHECK(kind == TAINT_LEAKY, "shape %zu leaks a secret", shape);
    control_caught = true;
  }
  CHECK(kind == TAINT_STEADY || control_caught, "the control's leak was missed");
}

static test_body *unshaped;
static void run_unshaped(const lm_context *cx, size_t shape) {
  (void)shape;
  unshaped(cx);
}

void taint_once(const lm_context *cx, test_body *body, taint_kind kind) {
  if (surveying()) {
    body(cx);
  } else if (judge_knows(kind)) {
    unshaped = body;
    bool leaks = judge_finds_leak(cx, (taint_case){run_unshaped, 0});
    CHECK(leaks == (kind >= TAINT_LEAKY), "%s",
          leaks ? "it leaks a secret" : "the control's leak was missed");
  }
}

static lm_bounded draw(const lm_context *cx, size_t bits, bool modulus) {
  judge_watch(false);
  size_t n = lm_limbs_for_bits(bits);
  lm_limb *x = lm_take(cx, n);
  lm_scratch_mark mark = lm_save(cx);
  lm_copy(x, (modulus ? test_odd_modulus(cx, bits) : test_bounded(cx, bits)).limbs, n);
  lm_release(cx, mark);
  LM_SECRET(x, n * sizeof *x);
  judge_watch(true);
  return (lm_bounded){x, bits};
}

lm_bounded taint_secret(const lm_context *cx, size_t bits) { return draw(cx, bits, false); }
lm_bounded taint_modulus(const lm_context *cx, size_t bits) { return draw(cx, bits, true); }
