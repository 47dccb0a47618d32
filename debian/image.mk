# `make image` makes the appliance's disk image, and `make vm` boots it for a person to watch.
IMAGE := $(BUILD)/carom.img
# With no desktop, a VNC viewer on this machine can watch at localhost:5900.
VM_DISPLAY ?= $(if $(DISPLAY)$(WAYLAND_DISPLAY),gtk,vnc=localhost:0)

.PHONY: image vm
image: $(IMAGE)

$(IMAGE): $(BUILD)/carom_$(VERSION)_amd64.deb $(shell find debian/image -type f)
	@.ci/packages image
	debian/image/build $< $@ $(MIRROR)

ifdef CAROM_FULL
test-vm-inputs: $(IMAGE) $(BUILD)/carom
endif

vm: $(IMAGE)
	@.ci/packages watch
	@echo "The appliance's screen: $(VM_DISPLAY). Ctrl-C here switches it off."
	qemu-system-x86_64 -machine q35 $(if $(shell test -w /dev/kvm && echo y),-accel kvm) -m 1G \
		-bios /usr/share/ovmf/OVMF.fd -nic none -display $(VM_DISPLAY) \
		-drive if=none,id=stick,format=raw,snapshot=on,file=$< \
		-device qemu-xhci -device usb-storage,drive=stick -device usb-kbd -device usb-tablet
