#include "app/assets.h"

#include <stdint.h>
#include <string.h>

/* Each is its name, its size and its bytes. An empty name ends them. */
__asm__(".pushsection .rodata\n"
	".globl packed_assets\n"
	".hidden packed_assets\n"
	"packed_assets:\n"
	".irp name, " ASSET_NAMES "\n"
	".asciz \"\\name\"\n"
	".4byte 2f - 1f\n"
	"1: .incbin \"src/app/assets/\\name\"\n"
	"2: .byte 0\n"
	".endr\n"
	".byte 0\n"
	".popsection");

extern const char packed_assets[];

bool asset_next(struct asset *asset)
{
	const char *name = asset->name ? asset->data + asset->size + 1 : packed_assets;
	if (!*name)
		return false;
	const char *header = name + strlen(name) + 1;
	uint32_t size;
	memcpy(&size, header, sizeof(size));
	*asset = (struct asset){name, header + sizeof(size), size};
	return true;
}

bool asset_find(const char *name, struct asset *asset)
{
	for (*asset = (struct asset){0}; asset_next(asset);) {
		if (strcmp(asset->name, name) == 0)
			return true;
	}
	return false;
}
