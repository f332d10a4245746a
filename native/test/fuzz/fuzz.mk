# make --file=test/fuzz/fuzz.mk fuzz OPTIONS=-max_total_time=60
# Fuzzes the integer layer and all below it, under the sanitizers. A saved input in OPTIONS is run again.
CC := clang-19
VARIANT := asan
BUILD := build/fuzz
CFLAGS := -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp
include Makefile

$(BUILD)/fuzzer: $(BUILD)/test/fuzz/integers.o $(CORE)
	$(COMPILE) -fsanitize=fuzzer -o $@ $^

.PHONY: fuzz
fuzz: $(BUILD)/fuzzer
	$< -verbosity=0 -print_funcs=0 -print_final_stats=1 -len_control=0 -max_len=512 -timeout=120 \
	  -artifact_prefix=$(BUILD)/ $(OPTIONS)

-include $(BUILD)/test/fuzz/integers.d
