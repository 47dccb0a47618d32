BLIT_PEERS := $(addprefix $(BUILD)/tests/bench/blit_,pixman cairo sdl2)
BLIT_FLOOR := $(BUILD)/tests/bench/blit_floor

.PHONY: bench

$(BUILD)/tests/bench/blit_pixman.o: EXTRA_CFLAGS = $(call library_cflags,pixman-1)
$(BUILD)/tests/bench/blit_pixman: PEER_LIBS = $(shell $(PKG_CONFIG) --libs pixman-1)
$(BUILD)/tests/bench/blit_sdl2.o: EXTRA_CFLAGS = $(call library_cflags,sdl2)
$(BUILD)/tests/bench/blit_sdl2: PEER_LIBS = $(shell $(PKG_CONFIG) --libs sdl2)
$(BLIT_PEERS): $(BUILD)/tests/bench/blit.o
$(BLIT_PEERS) $(BLIT_FLOOR): %: %.o $(BUILD)/tests/bench/blit_workload.o $(BUILD)/libcarom.a
	@$(LINK) -o $@ $(filter %.o,$^) $(BUILD)/libcarom.a $(LIBRARY_LIBS) $(PEER_LIBS)

# ONLY='drawing wide' runs those parts: see bench.py.
bench:
	@.ci/packages build bench >&2
	@$(MAKE) -s $(JOBS) $(BUILD)/carom $(BLIT_PEERS) $(BLIT_FLOOR) $(PHYSICS_PEERS) >&2
	@python3 tests/bench/bench.py $(BUILD) $(ONLY)
