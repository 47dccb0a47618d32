# The sample and the manual page come from the settings' tables. They are committed, so that a
# cross build need not run carom; tests/cli/test_reference.py fails when they are out of date.
.PHONY: reference

reference: $(BUILD)/carom
	$(BUILD)/carom sample >$(BUILD)/reference && mv $(BUILD)/reference docs/carom.ini
	$(BUILD)/carom manual >$(BUILD)/reference && mv $(BUILD)/reference docs/carom.ini.5.scd
