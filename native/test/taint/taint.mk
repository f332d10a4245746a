# The rules of `make taint`, which the Makefile includes.
TAINT := $(call objects,$(filter-out %_test.c,$(wildcard test/*.c)) $(wildcard test/taint/*.c))
-include $(TAINT:.o=.d)

.PHONY: taint
$(BUILD)/taint: $(TAINT) $(CORE)
	$(COMPILE) -pthread -o $@ $^

VALGRIND := valgrind --quiet --error-limit=no --suppressions=test/taint/valgrind.supp --log-file=$(BUILD)/taint.log
taint: $(BUILD)/taint
	$(if $(filter valgrind,$(TRAITS)),$(VALGRIND)) $< "$(ONLY)" $(BACKEND)
