#include "app/live/device_choice.h"

#include "base/text.h"

struct display_request setup_display_request(const struct setup *setup)
{
	const struct section *section = config_section(&setup->config, "display");
	struct display_request request = {.backend = section_integer(section, "backend"),
					  .flip = section_integer(section, "flip")};
	const char *device = section_text(section, "device");
	if (g_ascii_strcasecmp(device, "auto") != 0)
		text_copy(request.device, sizeof(request.device), device);
	pixel_format_from_name(section_text(section, "format"), &request.format);
	return request;
}

struct device_policy setup_device_policy(const struct setup *setup, bool kiosk)
{
	const struct section *section = config_section(&setup->config, "input");
	return (struct device_policy){&setup->keymap, section_text(section, "ignore"), kiosk};
}

void display_describe(const struct display_info *info, char *buffer, size_t size)
{
	g_snprintf(buffer, size, "%dx%d %s, %s", info->width, info->height,
		   pixel_format_name(&info->format), info->pages == 1 ? "1 page" : "2 pages");
}
