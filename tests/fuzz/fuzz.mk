# make fuzz [SECONDS=600] [ONLY=word] runs each tests/fuzz/fuzz_NAME.c in turn under libFuzzer.
# It starts from seeds/NAME/ and what earlier runs left in build/fuzz/corpus/NAME/. An input that
# fails is kept in build/fuzz/findings/: give that file to the fuzzer's program to see it again.
SECONDS ?= 600
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_CHOSEN = $(foreach name,$(FUZZ_NAMES),$(if $(findstring $(or $(ONLY),$(name)),$(name)),$(name)))

.PHONY: fuzz fuzz-programs

$(BUILD)/tests/fuzz/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/tests/fuzz/input.o \
		$(BUILD)/libcarom.a
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARY_LIBS)

fuzz-programs:
	@.ci/packages build fuzz
	@$(MAKE) $(JOBS) BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
		$(FUZZ_CHOSEN:%=$(FUZZ_BUILD)/tests/fuzz/fuzz_%)

# What carom logs is thrown away (close_fd_mask); the fuzzer and the sanitizers still report.
fuzz: fuzz-programs
	@set -e; for name in $(FUZZ_CHOSEN); do \
		echo "FUZZ $$name"; \
		mkdir -p $(FUZZ_BUILD)/corpus/$$name $(FUZZ_BUILD)/findings; \
		G_SLICE=always-malloc G_DEBUG=fatal-criticals $(FUZZ_BUILD)/tests/fuzz/fuzz_$$name \
			-max_total_time=$(SECONDS) -max_len=20000 -timeout=60 -close_fd_mask=2 \
			-verbosity=0 -print_funcs=0 -print_final_stats=1 \
			-artifact_prefix=$(FUZZ_BUILD)/findings/$$name- \
			$(FUZZ_BUILD)/corpus/$$name $$(find tests/fuzz/seeds -name $$name -type d); \
	done
