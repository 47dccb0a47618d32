#include "app/config/device_settings.h"

#include <string.h>
#include <strings.h>

#include "base/page.h"
#include "base/text.h"
#include "settings/fields.h"

static bool check_device(const char *text, struct error *error)
{
	return text[0] == '/' || (text[0] && !strchr(text, '/')) ||
	       error_set(error,
			 "it must be auto, a whole path such as /dev/fb1, or a driver's name");
}

static bool check_format(const char *text, struct error *error)
{
	struct pixel_format format;
	if (strcasecmp(text, "auto") == 0 || pixel_format_from_name(text, &format))
		return true;
	error_set(error, "it must be one of auto");
	for (const char *const *name = pixel_format_names; *name; name++)
		error_set(error, "%s, %s", error->message, *name);
	return false;
}

const struct setting display_settings[] = {
	{"backend", SETTING_CHOICE, .fallback = "auto",
	 .choices = (const char *const[]){"auto", "fbdev", "drm", NULL},
	 .help = "How to reach the screen. auto takes fbdev, and drm only where there is no fbdev "
		 "device."},
	{"device", SETTING_TEXT, .fallback = "auto", .check = check_device,
	 .help = "Which screen: a path such as /dev/fb1, or a driver's name as carom probe lists "
		 "it. auto prefers /dev/fb0."},
	{"flip", SETTING_CHOICE, .fallback = "auto",
	 .choices = (const char *const[]){"auto", "on", "off", NULL},
	 .help = "Hardware page flipping, which prevents tearing. auto flips only on drivers that "
		 "are known to do it properly."},
	{"fps", SETTING_INTEGER, .fallback = "60", .min = 1, .max = TICKS_PER_SECOND,
	 .help = "The most frames a second. It changes how smooth the show is, never what "
		 "happens."},
	{"rotate", SETTING_CHOICE, .fallback = "0",
	 .choices = (const char *const[]){"0", "90", "180", "270", NULL},
	 .help = "Turns the picture, and touch with it, clockwise by this many degrees."},
	{"format", SETTING_TEXT, .fallback = "auto", .check = check_format,
	 .help = "The pixel format, such as rgb565 or xbgr8888, for a driver that reports the "
		 "wrong one. auto believes the driver."},
	{0},
};

const struct setting input_settings[] = {
	{"ignore", SETTING_TEXT, .check = list_check,
	 .help = "Devices to leave alone, such as a barcode reader: their names as carom probe "
		 "lists them, separated by commas."},
	{0},
};
