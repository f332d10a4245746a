# The rules of `make taint`, which the Makefile includes. It runs the cases twice: for the survey, and before the
# judge. For AArch64 on another host, set QEMU to the emulator and its options.
TAINT := $(call objects,$(filter-out %_test.c,$(wildcard test/*.c)) $(wildcard test/taint/*.c))
-include $(TAINT:.o=.d)

OBJDUMP ?= $(if $(QEMU),llvm-objdump-19,objdump)
SURVEY := $(BUILD)/taint.survey
PLUGIN := $(if $(QEMU),$(BUILD)/qemu-hash.so)
VALGRIND := valgrind --quiet --error-limit=no --suppressions=test/taint/valgrind.supp --log-file=$(BUILD)/taint.log
JUDGE := $(if $(QEMU),$(QEMU) -plugin $(PLUGIN),$(if $(filter valgrind,$(TRAITS)),$(VALGRIND)))

.PHONY: taint $(BUILD)/taint.txt
taint: export LIMBER_DISASSEMBLY := $(BUILD)/taint.txt
taint: $(BUILD)/taint $(BUILD)/taint.txt $(PLUGIN)
	LIMBER_SURVEY=$(SURVEY) $(QEMU) $< "$(ONLY)" $(BACKEND) >$(SURVEY).log || ! cat $(SURVEY).log
	$(JUDGE) $< "$(ONLY)" $(BACKEND) <$(SURVEY)

# Breakpoints are slow. For a back end that Valgrind cannot run, they go only on the functions of its own files and
# of the cases, since Valgrind sees the machine code of all the others.
WIDE := ifma avx512
ifeq ($(JUDGE),)
FOLLOWED := $(if $(filter $(WIDE),$(BACKEND)),$(foreach name,$(WIDE),$(filter $(BUILD)/src/vector/arch/$(name)/%,$(CORE))) $(TAINT))
endif
FOLLOW = $(if $(FOLLOWED),awk 'BEGIN { while ("nm $(FOLLOWED)" | getline) kept["<" $$3 ">:"] } />:$$/ { on = $$2 in kept } on',cat)

$(BUILD)/taint.txt: $(BUILD)/taint
	$(OBJDUMP) --disassemble --no-show-raw-insn --section=.text $< | $(FOLLOW) >$@

$(BUILD)/taint: $(TAINT) $(CORE)
	$(COMPILE) -pthread -o $@ $^ -lm

$(BUILD)/qemu-hash.so: test/taint/qemu/hash.c $(wildcard test/qemu/*.h)
	mkdir -p $(@D) && cc -O2 -shared -fPIC -Itest -o $@ $<
