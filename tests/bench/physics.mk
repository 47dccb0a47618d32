# The engines that tests/bench/physics.py times beside carom.
PHYSICS_PEERS := $(BUILD)/tests/bench/physics_chipmunk $(BUILD)/tests/bench/physics_box2d
BENCH_PROGRAMS += $(PHYSICS_PEERS)

$(BUILD)/tests/bench/physics_chipmunk: $(BUILD)/tests/bench/physics_chipmunk.o \
		$(BUILD)/tests/bench/physics_peer.o
	@$(LINK) -o $@ $^ -lchipmunk -lm

$(BUILD)/tests/bench/physics_box2d: tests/bench/physics_box2d.cpp \
		$(BUILD)/tests/bench/physics_peer.o
	@$(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lbox2d
