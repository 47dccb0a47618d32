# `make install` and `make uninstall`.
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
UNITDIR ?= $(PREFIX)/lib/systemd/system
UDEVDIR ?= $(PREFIX)/lib/udev/rules.d
# The program looks here whatever the prefix.
CONFIG := /etc/carom/carom.ini

UNITS := $(notdir $(wildcard systemd/*.service))
EXAMPLES := $(wildcard src/app/assets/examples/*.ini)
MANUALS := $(BUILD)/carom.1 $(BUILD)/carom.ini.5
COMPLETION := $(DATADIR)/bash-completion/completions/carom

.PHONY: install uninstall

$(MANUALS): $(BUILD)/%: docs/%.scd
	@mkdir -p $(@D)
	@.ci/packages install
	scdoc <$< >$@

install: $(BUILD)/carom $(MANUALS)
	install -D $(BUILD)/carom '$(DESTDIR)$(BINDIR)/carom'
	install -D -m 644 $(BUILD)/carom.1 '$(DESTDIR)$(DATADIR)/man/man1/carom.1'
	install -D -m 644 $(BUILD)/carom.ini.5 '$(DESTDIR)$(DATADIR)/man/man5/carom.ini.5'
	install -D -m 644 docs/carom.bash '$(DESTDIR)$(COMPLETION)'
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)/carom/examples' docs/carom.ini $(EXAMPLES)
	for unit in $(UNITS); do \
		sed 's|/usr/bin/carom|$(BINDIR)/carom|' systemd/$$unit | \
		install -D -m 644 /dev/stdin '$(DESTDIR)$(UNITDIR)'/$$unit || exit; \
	done
	install -D -m 644 -t '$(DESTDIR)$(UDEVDIR)' systemd/71-carom.rules
	test -e '$(DESTDIR)$(CONFIG)' || install -D -m 644 docs/carom.ini '$(DESTDIR)$(CONFIG)'

# The configuration and the saved settings are the owner's, and stay.
uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/carom' '$(DESTDIR)$(COMPLETION)' \
		'$(DESTDIR)$(DATADIR)/man/man1/carom.1' '$(DESTDIR)$(DATADIR)/man/man5/carom.ini.5' \
		$(UNITS:%='$(DESTDIR)$(UNITDIR)/%') '$(DESTDIR)$(UDEVDIR)/71-carom.rules'
	rm -rf '$(DESTDIR)$(DATADIR)/carom'
