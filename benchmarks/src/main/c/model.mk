# The programs of benchmarks/arm-model, on the release's objects for AArch64. It is read after native/release.mk.
MODEL := ../benchmarks/src/main/c

.PHONY: model
model: $(BUILD)/work $(BUILD)/qemu-sample.so

$(BUILD)/work: $(MODEL)/work.c $(CORE) | $(ZIG)
	$(COMPILE) $(WARNINGS) -Itest -pthread -o $@ $^ -ldl

$(BUILD)/qemu-sample.so: $(MODEL)/sample.c $(wildcard test/qemu/*.h)
	mkdir -p $(@D) && cc -O2 -shared -fPIC -Itest -o $@ $<
