#include "show/pin.h"

#include <string.h>

#include "base/util.h"

enum {
	MOST_DOUBLINGS = 8
}; /* a little over four minutes */

bool pin_press(struct pin *pin, const char *secret, enum action action, uint64_t now)
{
	if (now < pin->deaf_until)
		return false;
	size_t length = strlen(pin->typed);
	if (action >= ACTION_DIGIT_0 && length < PIN_MOST_DIGITS) {
		pin->typed[length] = (char)('0' + (action - ACTION_DIGIT_0));
		pin->typed[length + 1] = '\0';
	} else if (action == ACTION_ERASE && length > 0) {
		pin->typed[length - 1] = '\0';
	} else if (action == ACTION_ENTER && length > 0) {
		if (strcmp(pin->typed, secret) == 0) {
			*pin = (struct pin){0};
			return true;
		}
		pin->typed[0] = '\0';
		pin->wrong_guesses = min_int(pin->wrong_guesses + 1, MOST_DOUBLINGS);
		pin->deaf_until = now + ((uint64_t)TICKS_PER_SECOND << pin->wrong_guesses);
	}
	return false;
}
