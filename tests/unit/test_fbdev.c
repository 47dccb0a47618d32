/* The fbdev back end, on a fake device that behaves as real drivers were seen to. */
#include <errno.h>
#include <glib.h>
#include <unistd.h>

#include "display/survey.h"
#include "render/sprites/compositor.h"
#include "support/check.h"
#include "support/fake_framebuffer.h"

static struct error error;

static struct display *try_to_open(void)
{
	struct survey survey;
	survey_init(&survey, &fake.request, false);
	struct display *display = survey_open(&survey, &fake.request, &error);
	survey_finish(&survey);
	return display;
}

static struct display *open_fake(void)
{
	struct display *display = try_to_open();
	if (!display)
		fail_msg("%s", error.message);
	return display;
}

static void assert_says(const char *text, const char *phrase)
{
	if (!strstr(text, phrase))
		fail_msg("\"%s\" lacks \"%s\"", text, phrase);
}

static void assert_refused(struct fbdev_mode mode, const char *phrase)
{
	fake_plug(mode);
	assert_null(try_to_open());
	assert_says(error.message, phrase);
}

/* Each channel is off or full, in a pattern that no shift or swap leaves the same. */
static uint32_t colour_at(int x, int y)
{
	return (x % 3 == 0) * 0xff0000U | (y % 5 < 2) * 0xff00U | ((x + y) % 7 < 3) * 0xffU;
}

static bool paint(struct display *display)
{
	int width = display->info.width, height = display->info.height;
	struct compositor *compositor = compositor_create(width, height, 0, simd_best());
	uint32_t *pixels = g_new(uint32_t, (size_t)width * (size_t)height);
	for (int i = 0; i < width * height; i++)
		pixels[i] = colour_at(i % width, i / width);
	compositor_set_backdrop(compositor, (struct rect){0, 0, width, height}, pixels,
				(size_t)width);
	g_free(pixels);
	struct page page = display->ops->page(display);
	page.stale = true;
	struct damage damage =
		compositor_draw(compositor, &(struct composition){.scale = 1}, &page);
	compositor_destroy(compositor);
	return display->ops->present(display, damage, &error);
}

static uint32_t dark_bits(struct fb_bitfield field, uint32_t level)
{
	return level ? 0 : ((1U << field.length) - 1) << field.offset;
}

/* The picture is where a panel with this true layout looks, it is opaque, and all else is as it
 * was. */
static void assert_painted(const struct fb_var_screeninfo *truth)
{
	size_t size, bytes = truth->bits_per_pixel / 8;
	g_autofree uint8_t *memory = fake_memory(&size);
	uint8_t *base = memory + fake.mode.fix.smem_start % (size_t)sysconf(_SC_PAGESIZE);
	for (size_t y = 0; y < truth->yres; y++) {
		uint8_t *row = base + (y + truth->yoffset) * fake.mode.fix.line_length +
			       truth->xoffset * bytes;
		for (size_t x = 0; x < truth->xres; x++) {
			uint32_t colour = colour_at((int)x, (int)y);
			uint32_t expected = ~(dark_bits(truth->red, colour & 0xff0000) |
					      dark_bits(truth->green, colour & 0xff00) |
					      dark_bits(truth->blue, colour & 0xff));
			for (size_t i = 0; i < bytes; i++) {
				if (row[x * bytes + i] != (uint8_t)(expected >> 8 * i))
					fail_msg("the pixel at %zu, %zu is wrong", x, y);
			}
		}
		memset(row, UNTOUCHED, truth->xres * bytes);
	}
	assert_true(memory[0] == UNTOUCHED && memcmp(memory, memory + 1, size - 1) == 0);
}

static void assert_shows_picture(const struct fb_var_screeninfo *truth)
{
	struct display *display = open_fake();
	assert_true(paint(display));
	assert_painted(truth);
	assert_true(display->ops->check(display, true, &error));
	display->ops->destroy(display);
}

enum column {
	NAME,
	XRES,
	YRES,
	XRES_VIRTUAL,
	YRES_VIRTUAL,
	XOFFSET,
	YOFFSET,
	BITS,
	RED,
	LINE_LENGTH = RED + 4,
	SMEM_LEN,
};

static uint32_t cell_or(const char *cell, uint32_t unknown)
{
	return cell[0] == '?' ? unknown : (uint32_t)strtoul(cell + (cell[0] == '~'), NULL, 10);
}

/* What was not reported is given its most usual value. */
static struct fbdev_mode mode_of_panel(char **cells)
{
	uint32_t bits = cell_or(cells[BITS], 0);
	const char *usual = bits == 16 ? "rgb565" : "xrgb8888";
	struct fbdev_mode mode = fake_mode(cell_or(cells[XRES], 480), cell_or(cells[YRES], 480),
					   strstr(cells[NAME], "LicheeRV") ? "bgra8888" : usual);
	struct fb_var_screeninfo *var = &mode.var;
	var->bits_per_pixel = bits;
	var->xres_virtual = cell_or(cells[XRES_VIRTUAL], var->xres);
	var->yres_virtual = cell_or(cells[YRES_VIRTUAL], var->yres);
	var->xoffset = cell_or(cells[XOFFSET], 0);
	var->yoffset = cell_or(cells[YOFFSET], 0);
	struct fb_bitfield *fields[] = {&var->red, &var->green, &var->blue, &var->transp};
	for (int i = 0; i < 4 && cells[RED][0] != '?'; i++)
		*fields[i] = (struct fb_bitfield){cell_or(cells[RED + i], 0),
						  cell_or(strchr(cells[RED + i], '+') + 1, 0), 0};
	var->nonstd = strstr(cells[NAME], "fbtft") != NULL;
	mode.fix.line_length = cell_or(cells[LINE_LENGTH], var->xres_virtual * bits / 8);
	mode.fix.smem_len = cell_or(cells[SMEM_LEN], var->yres_virtual * mode.fix.line_length);
	return mode;
}

static void try_panel(char **cells)
{
	struct fbdev_mode mode = mode_of_panel(cells);
	struct fb_var_screeninfo truth = mode.var;
	if (mode.var.bits_per_pixel == 8) {
		assert_refused(mode, "8-bit pixels are not supported");
		return;
	}
	if (testing_slowly() && mode.var.xres > 1000)
		return;
	fake_plug(mode);
	if (strstr(cells[NAME], "AD5M"))
		pixel_format_from_name("xrgb8888", &fake.request.format);
	if (fake.request.format.bytes || !truth.red.length)
		truth = fake_mode(truth.xres, truth.yres, "argb8888").var;
	assert_shows_picture(&truth);
}

static void real_panels_show_the_picture(void **state G_GNUC_UNUSED)
{
	g_autofree char *text = NULL;
	assert_true(g_file_get_contents("tests/data/panels.tsv", &text, NULL, NULL));
	g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
	int panels = 0;
	for (char **line = lines; *line; line++) {
		g_auto(GStrv) cells = g_strsplit(*line, "\t", -1);
		if (g_strv_length(cells) > SMEM_LEN && strcmp(cells[NAME], "device") != 0) {
			try_panel(cells);
			panels++;
		}
	}
	assert_int_equal(panels, 19);
}

static void every_format_works_at_an_offset_in_unaligned_memory(void **state G_GNUC_UNUSED)
{
	for (const char *const *format = pixel_format_names; *format; format++) {
		struct fbdev_mode mode = fake_mode(131, 77, *format);
		mode.var.xres = 101;
		mode.var.yres = 70;
		mode.var.xoffset = 30;
		mode.var.yoffset = 7;
		mode.fix.smem_start = 0x3c000000 + 1234;
		fake_plug(mode);
		assert_shows_picture(&mode.var);
	}
}

static void a_driver_whose_mode_was_never_set_is_usable(void **state G_GNUC_UNUSED)
{
	fake_plug(fake_mode(64, 48, "rgb565"));
	fake.mode.fix.visual = fake.mode.fix.line_length = 0;
	struct display *display = open_fake();
	assert_int_equal(display->ops->page(display).stride, 128);
	display->ops->destroy(display);
}

static void senseless_layouts_are_refused_by_name(void **state G_GNUC_UNUSED)
{
	const struct fbdev_mode good = fake_mode(64, 48, "xrgb8888");
#define REFUSED_WITH(change, phrase)                                                               \
	do {                                                                                       \
		struct fbdev_mode mode = good;                                                     \
		mode.change;                                                                       \
		assert_refused(mode, phrase);                                                      \
	} while (0)
	REFUSED_WITH(fix.type = FB_TYPE_VGA_PLANES, "planar");
	REFUSED_WITH(fix.visual = FB_VISUAL_FOURCC, "four-letter code");
	REFUSED_WITH(fix.visual = FB_VISUAL_PSEUDOCOLOR, "palette");
	REFUSED_WITH(fix.smem_len--, "do not fit in the 12287 bytes");
	REFUSED_WITH(fix.line_length--, "rows of 255 bytes");
	REFUSED_WITH(var.yoffset = UINT32_MAX, "do not fit");
	REFUSED_WITH(var.xoffset = UINT32_MAX, "do not fit");
	REFUSED_WITH(var.xres = 0, "each side");
	REFUSED_WITH(var.yres = MAX_SCREEN_SIDE + 1, "each side");
	REFUSED_WITH(var.red.length = 10, "10 bits of red");
	REFUSED_WITH(var.red.offset = 30, "display.format");
	REFUSED_WITH(var.red.offset = 4, "display.format");
}

static void plug_with_two_pages(const char *driver)
{
	struct fbdev_mode mode = fake_mode(64, 48, "rgb565");
	g_strlcpy(mode.fix.id, driver, sizeof(mode.fix.id));
	mode.fix.smem_len *= 2;
	mode.fix.ypanstep = 1;
	fake_plug(mode);
}

static int pages_when_opened(void)
{
	struct display *display = open_fake();
	int pages = display->info.pages;
	display->ops->destroy(display);
	return pages;
}

static void only_drivers_that_really_flip_get_two_pages(void **state G_GNUC_UNUSED)
{
	plug_with_two_pages("vc4drmfb");
	assert_int_equal(pages_when_opened(), 2);
	fake.request.flip = FLIP_OFF;
	assert_int_equal(pages_when_opened(), 1);

	plug_with_two_pages("bochs-drmdrmfb");
	assert_int_equal(pages_when_opened(), 1);
	fake.request.flip = FLIP_ON;
	assert_int_equal(pages_when_opened(), 2);

	bool *lies[] = {&fake.ignores_requests, &fake.ignores_pans};
	for (size_t i = 0; i < LENGTH(lies); i++) {
		plug_with_two_pages("vc4drmfb");
		*lies[i] = true;
		assert_shows_picture(&fake.mode.var);
		assert_int_equal(pages_when_opened(), 1);
	}
}

static void pages_take_turns_and_the_mode_is_put_back(void **state G_GNUC_UNUSED)
{
	plug_with_two_pages("CL Picasso4");
	struct display *display = open_fake();
	assert_true(paint(display));
	assert_int_equal(fake.mode.var.yoffset, 48);
	assert_painted(&fake.mode.var);

	fake.pan_failure = EBUSY;
	assert_true(paint(display));
	assert_int_equal(display->ops->page(display).index, 0);
	fake.pan_failure = 0;
	assert_true(paint(display));
	assert_int_equal(fake.mode.var.yoffset, 0);
	assert_true(paint(display));
	display->ops->destroy(display);
	assert_int_equal(fake.mode.var.yoffset, 0);
	assert_int_equal(fake.mode.var.yres_virtual, 48);
}

static void a_new_driver_is_lit_and_each_change_is_flushed(void **state G_GNUC_UNUSED)
{
	struct fbdev_mode mode = fake_mode(64, 48, "rgb565");
	mode.fix.visual = FB_VISUAL_DIRECTCOLOR;
	fake_plug(mode);
	struct display *display = open_fake();
	assert_int_equal(fake.forced_modes, 1);
	assert_int_equal(fake.blank, FB_BLANK_UNBLANK);
	assert_int_equal(fake.middle_green, UINT16_MAX / 3);
	assert_true(paint(display));
	assert_true(display->ops->present(display, (struct damage){0}, &error));
	assert_int_equal(fake.flushes, 1);
	assert_int_equal(fake.pans, 1);
	display->ops->destroy(display);
}

static void memory_that_is_taken_away_is_a_loss_and_no_crash(void **state G_GNUC_UNUSED)
{
	fake_plug(fake_mode(640, 48, "xrgb8888"));
	struct display *display = open_fake();
	fake_take_memory();
	assert_false(paint(display));
	assert_says(error.message, "taken away");
	display->ops->destroy(display);
}

static volatile sig_atomic_t bus_errors;

static void count_bus_error(int signal G_GNUC_UNUSED)
{
	bus_errors++;
}

static void any_other_bus_error_goes_to_the_earlier_handler(void **state G_GNUC_UNUSED)
{
	fake_plug(fake_mode(64, 48, "xrgb8888"));
	signal(SIGBUS, count_bus_error);
	struct display *display = open_fake();
	raise(SIGBUS);
	assert_int_equal(bus_errors, 1);
	display->ops->destroy(display);
}

static int unplug(void **state G_GNUC_UNUSED)
{
	fake_unplug();
	return 0;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(real_panels_show_the_picture),
		cmocka_unit_test(every_format_works_at_an_offset_in_unaligned_memory),
		cmocka_unit_test(a_driver_whose_mode_was_never_set_is_usable),
		cmocka_unit_test(senseless_layouts_are_refused_by_name),
		cmocka_unit_test(only_drivers_that_really_flip_get_two_pages),
		cmocka_unit_test(pages_take_turns_and_the_mode_is_put_back),
		cmocka_unit_test(a_new_driver_is_lit_and_each_change_is_flushed),
		cmocka_unit_test(memory_that_is_taken_away_is_a_loss_and_no_crash),
		cmocka_unit_test(any_other_bus_error_goes_to_the_earlier_handler),
	};
	return cmocka_run_group_tests(tests, NULL, unplug);
}
