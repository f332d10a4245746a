# The release library with probe.c linked around its allocations, its jobs and its wiping.
# Read after release.mk, it takes the objects of that platform.
ifndef PLATFORM
include Makefile
endif

WRAPPED := malloc free lm_budget_borrow lm_budget_return lm_scratch_run lm_run_bare lm_wipe lm_wipe_stack

$(BUILD)/libprobe.so: test/probe/probe.c $(CORE) $(JNI)
	$(COMPILE) $(ISA_jni) -shared -pthread -z now $(WRAPPED:%=-Xlinker --wrap=%) -o $@ $^
