// The entry points for a product that other threads help with. Team.java has their contracts.
#include "memory/team.h"

#include "jni/allowance.h"

// The places of the arrays.
enum { R, A, B };

static lm_team *team_at(jlong handle) {
  return (lm_team *)(uintptr_t)handle;  // NOLINT(performance-no-int-to-ptr): Java can hold no pointer
}

LM_NATIVE(jlong, Team, create, jint helpers) { return (jlong)(uintptr_t)lm_team_new((size_t)helpers); }
LM_NATIVE(void, Team, dismiss, jlong team) { lm_team_dismiss(team_at(team)); }
LM_NATIVE(void, Team, free, jlong team) { lm_team_free(team_at(team)); }

static void help(const lm_context *cx, void *team) {
  lm_scratch_note_stack(cx->scratch, LM_STACK_BYTES);
  lm_team_help(team);
}

// A helper is a job too, for the CPU's mode and the wiping of its stack. One that cannot start is not missed.
LM_NATIVE(void, Team, help, jlong team) { (void)lm_run(NULL, help, team_at(team)); }

// A number on its way between a Java array and scratch. Each task moves one piece, through its own thread's
// JNIEnv.
typedef struct {
  const lm_context *cx;
  JavaVM *vm;
  jintArray array;  // a global reference
  size_t words;
  lm_limb *limbs;
  bool to_java;
} transfer;

enum { PIECE_WORDS = 1 << 15 };

static void move_piece(void *argument, size_t index, size_t seat) {
  (void)seat;
  const transfer *t = argument;
  JNIEnv *env = NULL;
  (void)(*t->vm)->GetEnv(t->vm, (void **)&env, JNI_VERSION_1_8);
  size_t done = index * PIECE_WORDS;
  size_t end = lm_min(done + PIECE_WORDS, t->words);
  (t->to_java ? lm_java_write_words : lm_java_read_words)(t->cx, env, t->array, t->words, t->limbs, done,
                                                          end);
}

// Copies an operand from Java to these limbs, or the result from them to Java.
static void move(const lm_context *cx, const lm_call *call, int index, lm_limb *limbs) {
  JNIEnv *env = call->env;
  transfer t = {.cx = cx, .words = lm_call_words(call, index), .limbs = limbs, .to_java = index == R};
  (void)(*env)->GetJavaVM(env, &t.vm);
  t.array = (*env)->NewGlobalRef(env, call->arrays[index].array);
  if (t.array == NULL) lm_scratch_stop(cx->scratch, LM_NO_SYSTEM_MEMORY);
  lm_team *team = cx->scratch->team;
  lm_team_run(team, lm_team_seats(team), lm_ceil_div(t.words, PIECE_WORDS), move_piece, &t);
  (*env)->DeleteGlobalRef(env, t.array);
}

// As lm_call_get, with the team's help. Needs: the number is not zero.
static lm_int get(const lm_context *cx, const lm_call *call, int index) {
  lm_int x = lm_int_take(cx, lm_call_limbs(call, index), call->arrays[index].size < 0);
  x.limbs[lm_int_limbs(x) - 1] = 0;
  move(cx, call, index, x.limbs);
  return x;
}

// A square passes no words for its second factor.
static void multiply(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_call_allow(cx, call, B + 1, LM_PRODUCT_SHARE);
  cx->scratch->team = team_at(call->parameter);
  lm_int a = get(cx, call, A);
  lm_int product = lm_int_multiply(cx, a, call->arrays[B].size != 0 ? get(cx, call, B) : a);
  move(cx, call, R, product.limbs);
  call->outcome = product.negative;
}

LM_NATIVE(jint, Team, multiply, jlong team, LM_NUMBER(r), LM_NUMBER(a), LM_NUMBER(b)) {
  jintArray thresholds = NULL;
  return LM_RUN(multiply, team, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(b));
}
