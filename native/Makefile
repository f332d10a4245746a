# The C core.
#
#   make                     the JNI library, build/release/liblimber.so
#   make test                the C tests; ONLY=name and BACKEND=adx narrow them
#   make test VARIANT=asan   the same under AddressSanitizer and UndefinedBehaviorSanitizer
#   make test VARIANT=emulated, or emulated-asan
#                            the same with AVX-512 emulated, for a CPU that lacks it
#   make taint               the constant-time check that follows instructions; see test/taint/taint.h
#   make taint VARIANT=emulated-valgrind
#                            the constant-time check on Valgrind
#
# LIMBER_STRICT=1 makes warnings errors. Only CI sets it, so that a newer compiler's warning stops no user's build.

VARIANT ?= release
BUILD ?= build/$(VARIANT)
VERSION ?= dev
JAVA_HOME ?= $(patsubst %/bin/javac,%,$(realpath $(shell command -v javac)))

MACHINE := $(shell $(CC) -dumpmachine)
ifneq ($(findstring darwin,$(MACHINE))$(findstring macos,$(MACHINE)),)
LIBRARY := $(BUILD)/liblimber.dylib
LINK := -Wl,-install_name,liblimber.dylib
else ifneq ($(findstring mingw,$(MACHINE))$(findstring windows,$(MACHINE)),)
LIBRARY := $(BUILD)/limber.dll
LINK := -static-libgcc
# On Windows gcc does not align the stack for the vectors that it spills there (its bug 54412).
SYSTEM_FLAGS = $(if $(findstring clang,$(shell $(CC) --version)),,-Xassembler -muse-unaligned-vector-move)
else
LIBRARY := $(BUILD)/liblimber.so
LINK := -pthread -z noexecstack -z defs -z now
endif

TRAITS := $(subst -, ,$(VARIANT))
FLAGS_asan := -O1 -g -DLM_CHECKED -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_valgrind := -gdwarf-4 -DLM_VALGRIND -idirafter /usr/include # where zig would not look

LANGUAGE := -std=c11 -D_DEFAULT_SOURCE -Iinclude -Isrc
WARNINGS := -Wall -Wextra -Wshadow -Wvla -Wmissing-prototypes $(if $(LIMBER_STRICT),-Werror)
COMPILE = $(CC) $(LANGUAGE) -O2 $(foreach trait,$(TRAITS),$(FLAGS_$(trait))) -fPIC -fvisibility=hidden -MD -MP \
  $(SYSTEM_FLAGS) $(CFLAGS)

# Only the files of a back end get its instructions, so the rest of the library runs on any CPU.
ISA_adx := -madx -mbmi -mbmi2 -mavx2 -mfma -mpclmul
ISA_avx512 := $(ISA_adx) -mavx512f -mavx512dq -mavx512bw -mavx512vl
ISA_ifma := $(ISA_avx512) -mavx512vbmi -mavx512vbmi2 -mavx512ifma
ISA_jni := $(foreach folder,. linux darwin win32,-isystem "$(JAVA_HOME)/include/$(folder)") -DLM_VERSION='"$(VERSION)"'
ifneq ($(filter emulated,$(TRAITS)),)
ISA_avx512 := $(ISA_adx) -Itest/emulated -DLM_EMULATED -Wno-psabi
ISA_ifma := $(ISA_avx512)
ISA_vector := -DLM_EMULATED
endif
flags_for = $(ISA_$(notdir $(patsubst %/,%,$(dir $(1)))))

# The folders of src/vector/arch that each kind of CPU has beside portable. Any other CPU needs libm, for fenv.h.
ARCH_x86_64 := adx avx512 ifma
ARCH_aarch64 := neon
ARCH_arm64 := $(ARCH_aarch64)
ARCH := $(ARCH_$(firstword $(subst -, ,$(MACHINE))))
SOURCES := $(sort $(shell find src -name '*.c' ! -path 'src/vector/arch/*') \
  $(wildcard $(patsubst %,src/vector/arch/%/*.c,portable $(ARCH))))
LIBS := $(if $(ARCH),,-lm)
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
CORE := $(call objects,$(filter-out src/jni/%,$(SOURCES)))
JNI := $(call objects,$(filter src/jni/%,$(SOURCES)))
TESTS := $(call objects,$(wildcard test/*.c))

.PHONY: library test clean
library: $(LIBRARY)

$(LIBRARY): $(CORE) $(JNI)
	$(COMPILE) -shared $(LINK) -o $@ $^ $(LIBS)

$(BUILD)/src/%.o: src/%.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) $(call flags_for,$<) -c -o $@ $<

$(BUILD)/test/%.o: test/%.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) -Itest -c -o $@ $<

$(BUILD)/tests: $(TESTS) $(CORE)
	$(COMPILE) -pthread -o $@ $^ -lm

test: $(BUILD)/tests
	$< "$(ONLY)" $(BACKEND)

include test/taint/taint.mk

clean:
	$(RM) -r build

-include $(patsubst %.o,%.d,$(CORE) $(JNI) $(TESTS))
