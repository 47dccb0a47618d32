#include "check.h"

void check_between(double actual, double low, double high, const char *text, const char *file,
		   int line)
{
	if (actual >= low && actual <= high)
		return;
	print_error("%s is %.17g, not from %.17g to %.17g\n", text, actual, low, high);
	_fail(file, line);
}

bool testing_fully(void)
{
	return getenv("CAROM_FULL") && !testing_slowly();
}

bool testing_slowly(void)
{
	return getenv("CAROM_SANITIZED") || getenv("CAROM_EMULATOR");
}
