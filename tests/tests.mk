UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
UNIT_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/unit/support/*.c))
C_FILES = $(shell find src tests -name '*.[ch]' | sort)
SCRIPTS = docs/carom.bash $(shell grep -rlE '^\#!/bin/(ba)?sh' .ci debian docs systemd tests)
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: test test-programs test-sanitized test-arm test-arm64 test-armhf test-week test-full
.PHONY: format lint lint-scripts

$(BUILD)/tests/unit/support.a: $(UNIT_SUPPORT)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/tests/unit/test_%: $(BUILD)/tests/unit/test_%.o $(BUILD)/tests/unit/support.a \
		$(BUILD)/libcarom.a
	@$(LINK) -o $@ $^ $(TEST_LDFLAGS) $(LIBRARY_LIBS) -lcmocka

test-programs: $(BUILD)/carom $(UNIT_TESTS)

# ONLY=word runs the test files that have that word in their name.
test:
	@.ci/packages build test
	@$(MAKE) $(JOBS) test-programs
	python3 tests/run.py $(BUILD) $(ONLY)

test-sanitized:
	CAROM_SANITIZED=1 $(MAKE) test BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

test-arm: test-arm64 test-armhf

test-arm64: TARGET := aarch64-linux-gnu
test-arm64: EMULATOR := qemu-aarch64
test-armhf: TARGET := arm-linux-gnueabihf
test-armhf: EMULATOR := qemu-arm
test-arm64 test-armhf: test-%:
	@.ci/packages build test $* emulated:$*
	@$(MAKE) $(JOBS) test-programs BUILD=$(BUILD)/$* CC=$(TARGET)-gcc AR=$(TARGET)-ar \
		PKG_CONFIG=$(TARGET)-pkg-config
	@# A foreign package cannot run its own program to list its picture loaders.
	@$(EMULATOR) /usr/lib/$(TARGET)/gdk-pixbuf-2.0/gdk-pixbuf-query-loaders >$(BUILD)/$*/loaders
	GDK_PIXBUF_MODULE_FILE=$(BUILD)/$*/loaders CAROM_EMULATOR=$(EMULATOR) \
		python3 tests/run.py $(BUILD)/$* unit/
	tests/bench/neon.sh $(BUILD)/$* $(TARGET)-objdump

test-week: $(BUILD)/tests/unit/test_soak
	CAROM_WEEK=1 $<

test-full:
	CAROM_FULL=1 $(MAKE) test test-sanitized test-arm test-vm test-week

format:
	@clang-format -i $(C_FILES)

lint:
	@.ci/packages build test preview bench lint
	@$(MAKE) --keep-going $(JOBS) lint-scripts $(patsubst %,tidy/%,$(filter %.c,$(C_FILES)))

lint-scripts:
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SCRIPTS)
	flake8

tidy/%.c:
	@echo "TIDY $*.c"
	@report=$$(clang-tidy --quiet $*.c -- $(SOURCE_FLAGS) -DSIMD_SET=sse2 \
		$(call library_cflags,sdl2 pixman-1) 2>&1) || { echo "$$report"; exit 1; }
