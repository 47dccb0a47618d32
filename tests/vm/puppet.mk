$(BUILD)/vm/puppet: $(BUILD)/tests/vm/puppet.o $(BUILD)/tests/unit/support/gadgets.o
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

test-vm-inputs: $(BUILD)/vm/puppet
