# src/app/assets.c embeds the files that this names.
ASSET_NAMES := $(patsubst src/app/assets/%,%,$(sort $(wildcard src/app/assets/*.* src/app/assets/*/*.*)))
$(BUILD)/src/app/assets.o tidy/src/app/assets.c: SOURCE_FLAGS += -DASSET_NAMES='"$(ASSET_NAMES)"'
$(BUILD)/src/app/assets.o: src/app/assets
