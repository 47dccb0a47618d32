# `make test-vm`: the package in a Debian guest under QEMU. ONLY=word picks classes by name.
# Whatever else the guests need is a further prerequisite of test-vm-inputs.
VM_PACKAGE := $(BUILD)/carom_$(VERSION)_amd64.deb

.PHONY: test-vm test-vm-inputs test-vm-root

test-vm-root:
	@python3 tests/vm/rig.py >/dev/null

test-vm-inputs: test-vm-root $(VM_PACKAGE)

test-vm:
	@.ci/packages vm
	@$(MAKE) $(JOBS) test-vm-inputs
	@CAROM_DEB=$(VM_PACKAGE) CAROM_VM_FOLDER=$(BUILD)/vm python3 tests/vm/run.py $(ONLY)
