# src/app/assets.c embeds the files that this names.
ASSET_NAMES := $(patsubst src/app/assets/%,%,$(sort $(wildcard src/app/assets/*.* src/app/assets/*/*.*)))
$(BUILD)/src/app/assets.o tidy/src/app/assets.c: SOURCE_FLAGS += -DASSET_NAMES='"$(ASSET_NAMES)"'
$(BUILD)/src/app/assets.o: src/app/assets

# The sample and the manual page come from the settings' tables, so a carom has to run to make them.
# A cross build names a native one here, or an emulator and its own.
CAROM_FOR_BUILD ?= $(BUILD)/carom

$(BUILD)/carom.ini: $(BUILD)/carom
	$(CAROM_FOR_BUILD) sample >$@

$(BUILD)/carom.ini.5.scd: $(BUILD)/carom
	$(CAROM_FOR_BUILD) manual >$@

$(BUILD)/carom.ini.5: $(BUILD)/carom.ini.5.scd
	scdoc <$< >$@
