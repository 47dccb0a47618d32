#include "display/backend.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

void candidate_remark(struct candidate *candidate, const char *format, ...)
{
	size_t count = 0;
	while (count < LENGTH(candidate->remarks) && candidate->remarks[count][0])
		count++;
	assert(count < LENGTH(candidate->remarks));
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(candidate->remarks[count], sizeof(candidate->remarks[count]), format, arguments);
	va_end(arguments);
}
