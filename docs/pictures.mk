# `make docs` renders the manual's pictures. Each is a scene at a telling second.
MOMENTS := logo@25 gas@0.6 break@9 bounce@2 heat@15 worm@6 piston@26 trio@3 rewind@20.5 paddle@7.6 \
	brownian@30 drift@5 mixing@12 steer@12 sky@25 road@4.2 demon@25 testcard@1 \
	cradle@1.5 pi@8 pool@2 sinai@6 pinball@4
moment_name = $(firstword $(subst @, ,$(1)))
PICTURES := $(foreach moment,$(MOMENTS),$(call moment_name,$(moment))) gallery form

.PHONY: docs
docs: $(BUILD)/carom
	@.ci/packages docs
	@mkdir -p docs/pictures
	@$(MAKE) $(JOBS) $(PICTURES:%=picture/%)

picture/%: SHOT = --scene $* --seconds $(patsubst $*@%,%,$(filter $*@%,$(MOMENTS)))
picture/gallery: SHOT = --seconds 12 --keys $(BUILD)/escape.keys
picture/form: SHOT = --seconds 1 --scene gas --set show.attract=off
picture/%: $(BUILD)/carom $(BUILD)/escape.keys
	@echo "RENDER $*"
	@$(BUILD)/carom render --kiosk --size 1600x900 $(SHOT) --output $(BUILD)/$*.png >/dev/null
	@pngquant --force --nofs --strip --output docs/pictures/$*.png $(BUILD)/$*.png

$(BUILD)/escape.keys:
	@echo '0 esc' >$@
