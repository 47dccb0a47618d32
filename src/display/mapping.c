#include "display/mapping.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

static struct mapping *guarded;
static struct sigaction earlier_action;

static bool replace(struct mapping *mapping)
{
	mapping->broken = true;
	return mmap(mapping->bytes, mapping->size, PROT_READ | PROT_WRITE,
		    MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED;
}

static void on_bus_error(int signal, siginfo_t *info, void *context)
{
	(void)context;
	bool is_fault = info->si_code > 0;
	for (struct mapping *mapping = guarded; is_fault && mapping; mapping = mapping->next) {
		if ((uintptr_t)info->si_addr - (uintptr_t)mapping->bytes < mapping->size &&
		    replace(mapping))
			return;
	}
	sigaction(signal, &earlier_action, NULL);
	raise(signal);
}

bool mapping_init(struct mapping *mapping, int fd, off_t offset, size_t size, struct error *error)
{
	void *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, offset);
	if (bytes == MAP_FAILED)
		return error_set(error, "its memory cannot be mapped: %s", strerror(errno));
	if (!guarded)
		sigaction(SIGBUS,
			  &(struct sigaction){.sa_sigaction = on_bus_error, .sa_flags = SA_SIGINFO},
			  &earlier_action);
	*mapping = (struct mapping){bytes, size, .next = guarded};
	guarded = mapping;
	return true;
}

void mapping_finish(struct mapping *mapping)
{
	if (!mapping->bytes)
		return;
	struct mapping **link = &guarded;
	while (*link != mapping)
		link = &(*link)->next;
	*link = mapping->next;
	if (!guarded)
		sigaction(SIGBUS, &earlier_action, NULL);
	munmap(mapping->bytes, mapping->size);
	mapping->bytes = NULL;
}

bool mapping_check(const struct mapping *mapping, struct error *error)
{
	return !mapping->broken || error_set(error, "its memory was taken away");
}
