// The entry points for the budget and for cancelling. MemoryNatives.java has their contracts.
#include "jni/call.h"
#include "memory/budget.h"

LM_NATIVE(void, MemoryNatives, setBudget, jlong bytes) { lm_budget_set((size_t)bytes); }

LM_NATIVE(jlong, MemoryNatives, heldBytes) {
  lm_budget_state state = lm_budget_inspect();
  return (jlong)(state.lent_bytes + state.kept_bytes);
}

LM_NATIVE(jlong, MemoryNatives, threadScratch) { return (jlong)(uintptr_t)lm_scratch_of_thread(); }

LM_NATIVE(void, MemoryNatives, setCancelled, jlong scratch, jboolean cancelled) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Java can hold no pointer
  lm_scratch_set_cancelled((lm_scratch *)(uintptr_t)scratch, cancelled);
}
