#include "fake_framebuffer.h"

#include <errno.h>
#include <glib.h>
#include <unistd.h>

#include "check.h"

struct fake_framebuffer fake;

struct fbdev_mode fake_mode(uint32_t width, uint32_t height, const char *format)
{
	struct pixel_format bits;
	assert_true(pixel_format_from_name(format, &bits));
	return (struct fbdev_mode){
		.fix = {.id = "fake",
			.smem_len = width * height * bits.bytes,
			.visual = FB_VISUAL_TRUECOLOR,
			.line_length = width * bits.bytes},
		.var = {width, height, width, height, .bits_per_pixel = 8U * bits.bytes,
			.red = {bits.red.offset, bits.red.length, 0},
			.green = {bits.green.offset, bits.green.length, 0},
			.blue = {bits.blue.offset, bits.blue.length, 0},
			.transp = {bits.alpha.offset, bits.alpha.length, 0}},
	};
}

void fake_plug(struct fbdev_mode mode)
{
	fake = (struct fake_framebuffer){mode, .blank = FB_BLANK_POWERDOWN};
	g_snprintf(fake.request.device, sizeof(fake.request.device), "%s/carom-fake-fb-%d",
		   g_get_tmp_dir(), getpid());
	size_t size = mode.fix.smem_start % (size_t)sysconf(_SC_PAGESIZE) + mode.fix.smem_len;
	g_autofree char *bytes = g_strnfill(size, UNTOUCHED);
	unlink(fake.request.device);
	assert_true(g_file_set_contents_full(fake.request.device, bytes, (gssize)size,
					     G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void fake_unplug(void)
{
	unlink(fake.request.device);
	fake.failure = ENODEV;
}

void fake_take_memory(void)
{
	assert_int_equal(truncate(fake.request.device, 0), 0);
}

uint8_t *fake_memory(size_t *size)
{
	char *bytes;
	assert_true(g_file_get_contents(fake.request.device, &bytes, size, NULL));
	return (uint8_t *)bytes;
}

static int set_mode(const struct fb_var_screeninfo *var)
{
	fake.forced_modes += (var->activate & FB_ACTIVATE_FORCE) != 0;
	if (fake.ignores_requests)
		return 0;
	if ((uint64_t)var->yres_virtual * fake.mode.fix.line_length > fake.mode.fix.smem_len)
		return EINVAL;
	fake.mode.var = *var;
	return 0;
}

static int pan(const struct fb_var_screeninfo *var)
{
	if (fake.pan_failure || var->yoffset + var->yres > fake.mode.var.yres_virtual)
		return fake.pan_failure ? fake.pan_failure : EINVAL;
	fake.pans++;
	if (!fake.ignores_pans)
		fake.mode.var.yoffset = var->yoffset;
	return 0;
}

/* Returns an errno. */
static int answer(unsigned long request, void *argument)
{
	if (request == FBIOPUT_VSCREENINFO)
		return set_mode(argument);
	if (request == FBIOPAN_DISPLAY)
		return pan(argument);
	if (request == FBIOGET_VSCREENINFO)
		*(struct fb_var_screeninfo *)argument = fake.mode.var;
	else if (request == FBIOGET_FSCREENINFO)
		*(struct fb_fix_screeninfo *)argument = fake.mode.fix;
	else if (request == FBIOBLANK)
		fake.blank = (int)(intptr_t)argument;
	else if (request == FBIOPUTCMAP)
		fake.middle_green = ((struct fb_cmap *)argument)->green[21];
	else
		return ENOTTY;
	return 0;
}

int fake_ioctl(int fd, unsigned long request, ...) __asm__("__wrap_ioctl");
int fake_fsync(int fd) __asm__("__wrap_fsync");

int fake_ioctl(int fd G_GNUC_UNUSED, unsigned long request, ...)
{
	va_list arguments;
	va_start(arguments, request);
	errno = fake.failure ? fake.failure : answer(request, va_arg(arguments, void *));
	va_end(arguments);
	return errno ? -1 : 0;
}

int fake_fsync(int fd G_GNUC_UNUSED)
{
	fake.flushes++;
	return 0;
}
