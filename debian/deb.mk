# `make deb`, or `make deb ARCH=arm64` for another architecture.
ARCH ?= $(shell dpkg --print-architecture 2>/dev/null)
IS_FOREIGN = $(filter-out $(shell dpkg --print-architecture),$(ARCH))
DEB = $(BUILD)/carom_$(VERSION)_$(ARCH).deb
DEB_SOURCES := Makefile LICENSE $(wildcard README.md CHANGELOG.md) \
	$(shell find .ci debian docs src systemd -type f -not -path "debian/image/*")

.PHONY: deb
deb: $(DEB)

# dpkg-buildpackage cleans its tree and writes beside it, so it gets a copy.
$(BUILD)/carom_$(VERSION)_%.deb: $(DEB_SOURCES)
	@.ci/packages deb $(if $(IS_FOREIGN),$* libraries:$*)
	@rm -rf $(BUILD)/deb-$* && mkdir -p $(BUILD)/deb-$*/carom
	@cp -a --parents $^ $(BUILD)/deb-$*/carom
	cd $(BUILD)/deb-$*/carom && env -u MAKEFLAGS -u MAKELEVEL -u BUILD -u CFLAGS \
		DEB_BUILD_OPTIONS='noautodbgsym nocheck' \
		dpkg-buildpackage --build=binary --no-sign --host-arch $* >../log 2>&1 || \
		{ cat ../log; exit 1; }
	mv $(BUILD)/deb-$*/$(@F) $@
