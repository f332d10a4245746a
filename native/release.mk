# The release's libraries, cross-built with zig, which this file installs from PyPI.
#
#   make -f release.mk                                  every library, in build/cross/libraries/PLATFORM
#   make -f release.mk Linux-aarch64                    one of them
#   make -f release.mk PLATFORM=Linux-aarch64 programs  the C tests of its objects, in build/cross/release/PLATFORM
#   make -f release.mk PLATFORM=Linux-amd64 taint       any goal of the Makefile, on that platform's objects
#
# A platform's name is that of its folder in the jar; see org.limber.internal.load.Platform.

CROSS ?= build/cross
ZIG_VERSION := 0.17.1
ZIG ?= build/zig-$(ZIG_VERSION)/ziglang/zig

TARGET_Linux-amd64 := x86_64-linux-gnu.2.17
TARGET_Linux-amd64-musl := x86_64-linux-musl
TARGET_Linux-aarch64 := aarch64-linux-gnu.2.17
TARGET_Linux-aarch64-musl := aarch64-linux-musl
TARGET_Mac-x86_64 := x86_64-macos.11.0
TARGET_Mac-aarch64 := aarch64-macos.11.0
TARGET_Windows-amd64 := x86_64-windows-gnu
PLATFORMS := $(sort $(patsubst TARGET_%,%,$(filter TARGET_Linux-% TARGET_Mac-% TARGET_Windows-%,$(.VARIABLES))))

ifndef PLATFORM

.PHONY: all $(PLATFORMS)
all: $(PLATFORMS)

$(PLATFORMS): | $(ZIG)
	$(MAKE) --file=release.mk PLATFORM=$@ packed

else

$(if $(TARGET_$(PLATFORM)),,$(error PLATFORM must be one of $(PLATFORMS)))
SYSTEM := $(firstword $(subst -, ,$(PLATFORM)))

# The jni_md.h of any Unix serves every platform here, but for the way that Windows exports a function.
# Stripping the tests too lets them share the library's C run-time, which takes zig minutes to build.
FLAGS_Windows := '-DJNIEXPORT=__declspec(dllexport)' -s

VARIANT ?= release
override CC := $(ZIG) cc -g0
override CFLAGS += -target $(TARGET_$(PLATFORM))
override CFLAGS += $(if $(findstring linux-gnu,$(TARGET_$(PLATFORM))),-include src/memory/glibc_memory.h)
override MACHINE := $(TARGET_$(PLATFORM))
override SYSTEM_FLAGS := $(FLAGS_$(SYSTEM))
override BUILD := $(CROSS)/$(VARIANT)/$(PLATFORM)
include Makefile

PACKED := $(CROSS)/libraries/$(PLATFORM)/$(notdir $(LIBRARY))
.PHONY: packed programs
packed: $(PACKED)
programs: $(BUILD)/tests

# It is linked among the objects, so that the linker's other outputs stay out of the jar.
$(PACKED): $(CORE) $(JNI)
	$(COMPILE) -shared -s $(LINK) -o $(BUILD)/$(@F) $^
	mkdir -p $(@D) && cp $(BUILD)/$(@F) $@

# By default zig would link its own copy of musl into the tests.
$(BUILD)/tests: private override CFLAGS += $(if $(findstring musl,$(PLATFORM)),-dynamic)

$(CORE) $(JNI): release.mk | $(ZIG)

endif

build/zig-$(ZIG_VERSION)/ziglang/zig:
	python3 -m pip install --quiet --disable-pip-version-check --target build/zig-$(ZIG_VERSION) ziglang==$(ZIG_VERSION)
