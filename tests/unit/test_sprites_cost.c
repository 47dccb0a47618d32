/* What a frame may touch: few lines of the page, none for reading, and no allocator. */
#include <signal.h>
#include <string.h>
#include <sys/mman.h>

#include "base/util.h"
#include "support/check.h"
#include "support/easel.h"
#include "support/tableau.h"

enum {
	LINE = 16 /* pixels in 64 bytes */
};

struct table {
	struct easel easel;
	struct disc discs[100];
	struct view_box box;
	struct composition composition;
};

/* Draws the discs where they start, on both pages. */
static void lay_table(struct table *table, int width, int height, size_t count)
{
	table->easel =
		easel_create((struct easel_def){width, height, .flips = true, .simd = simd_best()});
	table->box = (struct view_box){.discs = table->discs, .disc_count = count};
	table->composition =
		(struct composition){&table->box, .scale = 1, .clip = {0, 0, width, height}};
	easel_draw(&table->easel, &table->composition);
	easel_draw(&table->easel, &table->composition);
}

static bool was_written(const struct easel *easel, int x, int y)
{
	return easel_pixel(easel, x, y) != UNWRITTEN * 0x01010101U;
}

/* Wipes the back page behind the compositor's back, draws, and counts the pixels written. */
static int count_written(struct table *table)
{
	struct easel *easel = &table->easel;
	memset(easel->memory[1 - easel->front], UNWRITTEN, easel->size);
	struct damage damage = easel_draw(easel, &table->composition), rows = {0};
	int count = 0;
	for (int y = 0; y < easel->pages[0].height; y++) {
		int before = count;
		for (int x = 0; x < easel->pages[0].width; x++) {
			count += was_written(easel, x, y);
			if (was_written(easel, x, y) != was_written(easel, x / LINE * LINE, y))
				fail_msg("only part of the line at (%d, %d) was written", x, y);
		}
		if (count > before)
			rows = (struct damage){before ? rows.top : y, y + 1};
	}
	assert_int_equal(damage.top, rows.top);
	assert_int_equal(damage.bottom, rows.bottom);
	return count;
}

static void only_the_lines_of_what_moved_are_written(void **state)
{
	(void)state;
	struct table table = {.discs = {{40, 60, 7, 0xff0000}, {200, 64, 20, 0x00ff00}}};
	lay_table(&table, 320, 200, 2);
	assert_int_equal(count_written(&table), 0);

	table.discs[0].x = 104;
	for (int page = 0; page < 2; page++) {
		assert_int_equal(count_written(&table), 2 * 14 * LINE);
		assert_true(was_written(&table.easel, 40, 60));
		assert_true(was_written(&table.easel, 104, 60));
	}
	assert_int_equal(count_written(&table), 0);
	easel_finish(&table.easel);
}

static void only_the_changed_lines_of_a_new_backdrop_are_written(void **state)
{
	(void)state;
	static uint32_t backdrop[100][160];
	struct table table = {.discs = {{40, 60, 7, 0xff0000}}};
	lay_table(&table, 160, 100, 1);
	backdrop[60][40] = backdrop[99][159] = 0x123456;
	compositor_set_backdrop(table.easel.compositor, table.composition.clip, backdrop[0], 160);
	assert_int_equal(count_written(&table), 2 * LINE);
	assert_int_equal(easel_pixel(&table.easel, 40, 60), 0xffff0000);
	assert_int_equal(easel_pixel(&table.easel, 159, 99), 0xff123456);
	easel_finish(&table.easel);
}

static void the_inside_of_a_large_ball_is_not_written_again(void **state)
{
	(void)state;
	struct table table = {.discs = {{200, 200, 150, 0xff0000}}};
	lay_table(&table, 400, 400, 1);
	table.discs[0].x += 3;
	assert_between(count_written(&table), 2 * 300 * LINE, 0.3 * 300 * 300);
	assert_false(was_written(&table.easel, 200, 200));
	easel_finish(&table.easel);
}

static void a_hundred_moving_balls_leave_most_of_the_background_alone(void **state)
{
	(void)state;
	struct random random = random_seeded(1);
	struct table table = {0};
	for (struct disc *disc = table.discs; disc < table.discs + 100; disc++) {
		*disc = (struct disc){.radius = 20, .colour = 0xffffff};
		disc->x = (float)random_between(&random, 0, 1920);
		disc->y = (float)random_between(&random, 0, 1080);
	}
	lay_table(&table, 1920, 1080, 100);
	for (int i = 0; i < 100; i++)
		table.discs[i].x += 5;
	assert_between(count_written(&table) / (1920.0 * 1080), 0.02, 0.13);
	easel_finish(&table.easel);
}

#if defined(__x86_64__)
/* Every access to the page faults, is counted, and is then allowed for one instruction. */
static struct {
	uint8_t *memory;
	size_t size;
	volatile sig_atomic_t reads, writes;
} watch;

static void on_access(int signal, siginfo_t *info, void *context)
{
	const int write_fault = 2, single_step = 0x100;
	greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
	if (signal == SIGTRAP) {
		mprotect(watch.memory, watch.size, PROT_NONE);
		registers[REG_EFL] &= ~single_step;
		return;
	}
	if ((uintptr_t)info->si_addr - (uintptr_t)watch.memory >= watch.size)
		abort();
	++*(registers[REG_ERR] & write_fault ? &watch.writes : &watch.reads);
	mprotect(watch.memory, watch.size, PROT_READ | PROT_WRITE);
	registers[REG_EFL] |= single_step;
}

static void draw_watched(struct easel_def def)
{
	struct tableau *tableau = tableau_create((struct tableau_def){
		def.simd, def.width, def.height, .discs = 9, .marks = 4, 4, .stirred = 1});
	struct easel easel = easel_create(def);
	easel.pages[0].pixels = watch.memory;
	for (int frame = 0; frame < 2; frame++, tableau_step(tableau))
		easel_draw(&easel, &tableau->composition);
	easel_finish(&easel);
	tableau_destroy(tableau);
}

static void the_page_is_never_read(void **state)
{
	(void)state;
	const char *const formats[] = {"xrgb8888", "xbgr8888", "rgb888", "rgb565"};
	const struct sigaction action = {.sa_sigaction = on_access, .sa_flags = SA_SIGINFO};
	watch.size = 8192;
	watch.memory = mmap(NULL, watch.size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	sigaction(SIGSEGV, &action, NULL);
	sigaction(SIGTRAP, &action, NULL);
	for (enum simd simd = SIMD_PLAIN; simd < SIMD_COUNT; simd++) {
		for (size_t i = 0; simd_available(simd) && i < LENGTH(formats); i++)
			draw_watched(
				(struct easel_def){72, 16, .format = formats[i], .simd = simd});
	}
	assert_true(watch.writes > 1000);
	assert_int_equal(watch.reads, 0);
	(void)*(volatile uint8_t *)watch.memory;
	assert_int_equal(watch.reads, 1);
	munmap(watch.memory, watch.size);
}
#endif

/* Nor does what is written depend on what was there. */
static void what_the_page_held_makes_no_difference(void **state)
{
	(void)state;
	struct tableau *tableau =
		tableau_create((struct tableau_def){5, 99, 70, 30, 8, .radius = 7});
	const struct easel_def def = {99, 70, .format = "rgb888", .simd = simd_best()};
	struct easel one = easel_create(def), other = easel_create(def);
	memset(other.memory[0], (uint8_t)~UNWRITTEN, other.size);
	easel_draw(&one, &tableau->composition);
	easel_draw(&other, &tableau->composition);
	assert_same_page(&one, &other, 0);
	easel_finish(&one);
	easel_finish(&other);
	tableau_destroy(tableau);
}

static int allocations;

/* The linker sends every call of `name` here: see sprites.mk. */
#define COUNTED(name, parameters, arguments)                                                       \
	void *real_##name parameters __asm__("__real_" #name);                                     \
	void *counted_##name parameters __asm__("__wrap_" #name);                                  \
	void *counted_##name parameters                                                            \
	{                                                                                          \
		allocations++;                                                                     \
		return real_##name arguments;                                                      \
	}

COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *old, size_t size), (old, size))
COUNTED(reallocarray, (void *old, size_t count, size_t size), (old, count, size))
COUNTED(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

static void a_steady_scene_allocates_nothing(void **state)
{
	(void)state;
	struct tableau *tableau =
		tableau_create((struct tableau_def){3, 200, 150, 300, 8, .radius = 4});
	tableau->composition.numerals = &tableau->numerals;
	struct easel easel =
		easel_create((struct easel_def){200, 150, 90, .flips = true, .simd = simd_best()});
	for (int frame = 0; frame < 80; frame++) {
		if (frame == 40) {
			assert_true(allocations > 0);
			allocations = 0;
		}
		tableau->composition.origin = vec(10 * cos(frame * 0.3), 10 * sin(frame * 0.3));
		tableau->composition.layers[0].version++;
		tableau->composition.fade = frame % 8 ? 0 : 0.5F;
		easel_draw(&easel, &tableau->composition);
	}
	assert_int_equal(allocations, 0);
	easel_finish(&easel);
	tableau_destroy(tableau);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(only_the_lines_of_what_moved_are_written),
		cmocka_unit_test(only_the_changed_lines_of_a_new_backdrop_are_written),
		cmocka_unit_test(the_inside_of_a_large_ball_is_not_written_again),
		cmocka_unit_test(a_hundred_moving_balls_leave_most_of_the_background_alone),
#if defined(__x86_64__)
		cmocka_unit_test(the_page_is_never_read),
#endif
		cmocka_unit_test(what_the_page_held_makes_no_difference),
		cmocka_unit_test(a_steady_scene_allocates_nothing),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
