# The rules of `make taint`, which the Makefile includes. It runs the cases twice: for the survey, and before the
# judge. For AArch64 on another host, set QEMU to the emulator and its options.
TAINT := $(call objects,$(filter-out %_test.c,$(wildcard test/*.c)) $(wildcard test/taint/*.c))
-include $(TAINT:.o=.d)

OBJDUMP ?= $(if $(QEMU),llvm-objdump-19,objdump)
SURVEY := $(BUILD)/taint.survey
PLUGIN := $(if $(QEMU),$(BUILD)/qemu-hash.so)
VALGRIND := valgrind --quiet --error-limit=no --suppressions=test/taint/valgrind.supp --log-file=$(BUILD)/taint.log
JUDGE := $(if $(QEMU),$(QEMU) -plugin $(PLUGIN),$(if $(filter valgrind,$(TRAITS)),$(VALGRIND)))

.PHONY: taint
taint: export LIMBER_DISASSEMBLY := $(BUILD)/taint.txt
taint: $(BUILD)/taint $(BUILD)/taint.txt $(PLUGIN)
	LIMBER_SURVEY=$(SURVEY) $(QEMU) $< "$(ONLY)" $(BACKEND) >$(SURVEY).log || ! cat $(SURVEY).log
	$(JUDGE) $< "$(ONLY)" $(BACKEND) <$(SURVEY)

$(BUILD)/taint.txt: $(BUILD)/taint
	$(OBJDUMP) --disassemble --no-show-raw-insn --section=.text $< >$@

$(BUILD)/taint: $(TAINT) $(CORE)
	$(COMPILE) -pthread -o $@ $^ -lm

$(BUILD)/qemu-hash.so: test/taint/qemu/hash.c $(wildcard test/qemu/*.h)
	mkdir -p $(@D) && cc -O2 -shared -fPIC -Itest -o $@ $<
