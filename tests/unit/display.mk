$(BUILD)/tests/unit/test_fbdev $(BUILD)/tests/unit/test_keeper: TEST_LDFLAGS = \
	-Wl,--wrap=ioctl,--wrap=fsync
