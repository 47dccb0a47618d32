/* The settings of [show] and [theme]. */
#include <string.h>

#include "settings/fields.h"
#include "settings/hours.h"
#include "show/pin.h"
#include "show/show.h"

static const char *const languages[] = {"en", "es", "fa", "ru", "sv", NULL};

static bool check_pin(const char *text, struct error *error)
{
	size_t digits = strspn(text, "0123456789");
	return (!text[digits] && digits <= PIN_MOST_DIGITS) ||
	       error_set(error, "a PIN is up to %d of the digits 0 to 9", PIN_MOST_DIGITS);
}

const struct setting show_settings[] = {
	{"playlist", SETTING_TEXT, .check = list_check,
	 .help = "The scenes to show, in order and separated by commas; the gallery offers the "
		 "same. If empty, every scene but sandbox and testcard."},
	{"duration", SETTING_NUMBER, .fallback = "40", .min = 1, .max = 1e7, .unit = "s",
	 .help = "How long each scene runs while nobody plays."},
	{"attract", SETTING_SWITCH, .fallback = "on",
	 .help = "Scenes play themselves until a key is pressed. If off, each waits for its "
		 "player, and nothing advances or resets by itself."},
	{"idle", SETTING_NUMBER, .fallback = "90", .min = 1, .max = 1e7, .unit = "s",
	 .help = "How long after the last key the show resets, dropping what visitors changed."},
	{"pin", SETTING_TEXT, SETTING_SECRET, .check = check_pin,
	 .help = "The digits that open the staff menu under --kiosk. With none, it stays shut "
		 "there."},
	{"language", SETTING_CHOICE, .fallback = "en", .choices = languages,
	 .help = "Of the words on screen."},
	{"hours", SETTING_TEXT, .fallback = "always", .check = hours_check,
	 .help = "When the screen is on, in local time, such as: mon-fri 09:00-17:30, sat "
		 "10:00-16:00."},
	{0},
};

const struct setting theme_settings[] = {
	{"name", SETTING_CHOICE, .fallback = "night", .choices = theme_names,
	 .help = "Light on dark, or dark on white."},
	{"background", SETTING_BACKGROUND,
	 .help = "A colour as #RRGGBB, or a picture, which is scaled to cover the screen. If "
		 "empty, the theme's colour."},
	{"overlay", SETTING_SWITCH, .fallback = "on",
	 .help = "If off, only the background, walls and balls are drawn, and the box is as large "
		 "as the screen allows."},
	{"logo", SETTING_PICTURE, .builtin = "logo.svg",
	 .help = "The venue's mark, shown in a corner and formed by the logo scene. If empty, "
		 "carom's own."},
	{0},
};
