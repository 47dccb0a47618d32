$(BUILD)/tests/unit/test_sprites_cost: TEST_LDFLAGS = \
	$(foreach name,malloc calloc realloc reallocarray aligned_alloc,-Wl,--wrap=$(name))
