VERSION := 1.0.0

PREFIX ?= /usr/local
BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g

LIBRARIES := libpng libevdev libsystemd libdrm pangocairo gdk-pixbuf-2.0 inih jansson
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef \
	-Wformat=2 -Wwrite-strings -Wpointer-arith -Wfloat-conversion -Wimplicit-fallthrough

# Asked once, and only by a rule that compiles, so that `make run` can install the libraries first.
library_cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
LIBRARY_CFLAGS = $(eval LIBRARY_CFLAGS := $(call library_cflags,$(LIBRARIES)))$(LIBRARY_CFLAGS)
LIBRARY_LIBS = -Wl,--as-needed $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm

# A fused multiply-add rounds differently, and a run must be the same on every CPU.
EXACT := -ffp-contract=off -fno-math-errno
SOURCE_FLAGS = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DCAROM_VERSION='"$(VERSION)"' -Isrc \
	$(LIBRARY_CFLAGS) $(WARNINGS)
COMPILE = $(CC) $(SOURCE_FLAGS) $(if $(WERROR),-Werror) $(CPPFLAGS) $(CFLAGS) $(EXACT) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

# A file named *.simd.c is built once for each instruction set: see src/base/simd.h.
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
SIMD_SETS := plain $(if $(filter x86_64-%,$(MACHINE)),sse2 avx2) \
	$(if $(filter aarch64-% arm%hf,$(MACHINE)),neon)
SIMD_FLAGS_plain := -DSIMD_IS_PLAIN
SIMD_FLAGS_avx2 := -mavx2
SIMD_FLAGS_neon := $(if $(filter arm%,$(MACHINE)),-march=armv7-a -mfpu=neon)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))
SIMD_SOURCES := $(filter %.simd.c,$(SOURCES))
# SDL2 is linked into the desktop preview alone, so that a kiosk need not install it.
PREVIEW_SOURCES := $(filter src/app/preview%.c src/display/window%.c,$(SOURCES))
COMMON_SOURCES := $(filter-out src/app/main.c $(PREVIEW_SOURCES) $(SIMD_SOURCES),$(SOURCES))
COMMON_OBJECTS := $(COMMON_SOURCES:%.c=$(BUILD)/%.o) \
	$(foreach set,$(SIMD_SETS),$(SIMD_SOURCES:%.simd.c=$(BUILD)/%.$(set).o))
PREVIEW_OBJECTS := $(PREVIEW_SOURCES:%.c=$(BUILD)/%.o)
JOBS = $(if $(findstring -j,$(MAKEFLAGS)),,-j$(shell nproc))

MAKEFLAGS += --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all run clean

all: $(BUILD)/carom

$(BUILD)/carom: $(BUILD)/src/app/main.o $(BUILD)/libcarom.a
	@echo "LINK $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS) $(LDLIBS)

$(BUILD)/carom-preview: $(PREVIEW_OBJECTS) $(BUILD)/libcarom.a
	@echo "LINK $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS) $(shell $(PKG_CONFIG) --libs sdl2) $(LDLIBS)

$(BUILD)/libcarom.a: $(COMMON_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(COMPILE) $(EXTRA_CFLAGS) -c -o $@ $<

define simd_rule
$$(BUILD)/%.$(1).o: %.simd.c
	@mkdir -p $$(@D)
	@echo "CC $$< ($(1))"
	@$$(COMPILE) -DSIMD_SET=$(1) $$(SIMD_FLAGS_$(1)) -c -o $$@ $$<
endef
$(foreach set,$(SIMD_SETS),$(eval $(call simd_rule,$(set))))

$(PREVIEW_OBJECTS): EXTRA_CFLAGS = $(call library_cflags,sdl2)

# src/app/assets.c embeds the files that this names. The folders tell when one is removed.
ASSETS := $(sort $(wildcard src/app/assets/*.* src/app/assets/*/*.*))
$(BUILD)/src/app/assets.o tidy/src/app/assets.c: \
	SOURCE_FLAGS += -DASSET_NAMES='"$(ASSETS:src/app/assets/%=%)"'
$(BUILD)/src/app/assets.o: $(ASSETS) $(dir $(ASSETS))

run:
	@.ci/packages build $(if $(DISPLAY)$(WAYLAND_DISPLAY),preview)
	@$(MAKE) $(JOBS) $(BUILD)/carom $(if $(DISPLAY)$(WAYLAND_DISPLAY),$(BUILD)/carom-preview)
	@.ci/try $(BUILD) $(ARGS)

clean:
	rm -rf $(BUILD)

# Each folder brings the targets that concern it.
include $(wildcard tests/*.mk tests/*/*.mk docs/*.mk systemd/*.mk debian/*.mk)
-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)
