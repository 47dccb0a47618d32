# The sample and the manual page come from the settings' tables, so a carom has to run to make them.
# A cross build names a native one here, or an emulator and its own.
CAROM_FOR_BUILD ?= $(BUILD)/carom

$(BUILD)/carom.ini: $(BUILD)/carom
	$(CAROM_FOR_BUILD) sample >$@

$(BUILD)/carom.ini.5.scd: $(BUILD)/carom
	$(CAROM_FOR_BUILD) manual >$@

$(BUILD)/carom.ini.5: $(BUILD)/carom.ini.5.scd
	scdoc <$< >$@
