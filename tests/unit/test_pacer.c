/* The loop's timing, on a simulated clock. */
#include <glib.h>

#include "app/pacer.h"
#include "base/util.h"
#include "support/check.h"

static const int64_t second = 1000000;

struct loop {
	struct pacer pacer;
	int64_t now;
	uint64_t tick;
	int frames, updates;
};

static struct loop start(int fps)
{
	struct loop loop = {.now = 77 * second};
	pacer_start(&loop.pacer, fps, 0, loop.now);
	return loop;
}

static void make_frame(struct loop *loop, int64_t oversleep, int64_t work)
{
	if (pacer_due(&loop->pacer) > loop->now)
		loop->now = pacer_due(&loop->pacer) + oversleep;
	struct stride stride = pacer_advance(&loop->pacer, loop->now);
	assert_in_range(stride.count, 1, 6);
	for (int i = 0; i < stride.count; i++) {
		assert_true(stride.ticks[i] >= loop->tick);
		loop->tick = stride.ticks[i];
	}
	loop->updates += stride.count;
	loop->frames++;
	loop->now += work;
}

static void run_for(struct loop *loop, int64_t duration, int64_t oversleep, int64_t work)
{
	for (int64_t end = loop->now + duration; MAX(loop->now, pacer_due(&loop->pacer)) <= end;)
		make_frame(loop, oversleep, work);
}

static void work_and_oversleeping_cause_no_drift(void **state G_GNUC_UNUSED)
{
	const int rates[] = {1, 7, 30, 60, 144, 300};
	for (size_t i = 0; i < LENGTH(rates); i++) {
		struct loop loop = start(rates[i]);
		run_for(&loop, 600 * second, 900, 2000);
		assert_int_equal(loop.tick, 600 * TICKS_PER_SECOND);
		assert_int_equal(loop.frames, 600 * rates[i] + 1);
		assert_int_equal(loop.updates, loop.frames);
	}
}

static void nothing_is_due_early(void **state G_GNUC_UNUSED)
{
	struct loop loop = start(60);
	make_frame(&loop, 0, 0);
	assert_int_equal(pacer_advance(&loop.pacer, loop.now + 16666).count, 0);
	assert_int_equal(pacer_advance(&loop.pacer, loop.now + 16667).count, 1);
}

static void slow_frames_are_skipped_and_the_show_keeps_its_speed(void **state G_GNUC_UNUSED)
{
	struct loop loop = start(60);
	run_for(&loop, 100 * second, 0, second / 10);
	assert_int_equal(loop.frames, 1001);
	assert_int_equal(loop.updates, 6001);
	assert_int_equal(loop.tick, 100 * TICKS_PER_SECOND);
}

static void past_five_skips_time_slows_and_never_races_afterwards(void **state G_GNUC_UNUSED)
{
	struct loop loop = start(60);
	run_for(&loop, 100 * second, 0, second / 5);
	assert_int_equal(loop.tick, 50 * TICKS_PER_SECOND);
	make_frame(&loop, 0, 0);
	uint64_t before = loop.tick;
	run_for(&loop, second, 0, 1000);
	assert_in_range(loop.tick - before, TICKS_PER_SECOND, TICKS_PER_SECOND + 5);
}

static void a_rest_ends_with_the_first_frame_that_differs(void **state G_GNUC_UNUSED)
{
	const int rates[] = {7, 60, 144, 300};
	for (size_t i = 0; i < LENGTH(rates); i++) {
		struct loop loop = start(rates[i]);
		make_frame(&loop, 0, 0);
		for (uint64_t still = 0; still < 1000; still++) {
			uint64_t change = loop.tick + still + 1;
			pacer_rest(&loop.pacer, still);
			make_frame(&loop, 0, 0);
			assert_in_range(loop.tick, change, change + TICKS_PER_SECOND / rates[i]);
		}
		assert_int_equal(loop.updates, loop.frames);
	}
}

static void a_key_ends_a_rest_at_the_time_it_was_pressed(void **state G_GNUC_UNUSED)
{
	struct loop loop = start(60);
	make_frame(&loop, 0, 0);
	pacer_rest(&loop.pacer, UINT64_MAX);
	assert_int_equal(pacer_wake(&loop.pacer, loop.now + 1000), 0);
	assert_int_equal(pacer_due(&loop.pacer), loop.now + 16667);

	pacer_rest(&loop.pacer, UINT64_MAX);
	loop.now += 10 * second + 1000;
	assert_int_equal(pacer_wake(&loop.pacer, loop.now), 10 * TICKS_PER_SECOND);
	struct stride stride = pacer_advance(&loop.pacer, loop.now);
	assert_int_equal(stride.count, 1);
	assert_int_equal(stride.ticks[0], 10 * TICKS_PER_SECOND);
	assert_near(stride.rested, 10 - 1.0 / 60, 1e-9);
	assert_near(pacer_advance(&loop.pacer, loop.now + second).rested, 0, 0);
}

static void a_key_after_a_stall_runs_one_update_at_most(void **state G_GNUC_UNUSED)
{
	struct loop loop = start(60);
	make_frame(&loop, 0, 0);
	assert_int_equal(pacer_wake(&loop.pacer, loop.now + 3600 * second), 5);
}

static void ten_years_overflow_nothing(void **state G_GNUC_UNUSED)
{
	struct loop loop = start(300);
	make_frame(&loop, 0, 0);
	while (loop.now < second * 86400 * 3650) {
		pacer_rest(&loop.pacer, UINT64_MAX);
		make_frame(&loop, 0, 0);
	}
	assert_int_equal(loop.tick, (loop.now - 77 * second) * TICKS_PER_SECOND / second);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(work_and_oversleeping_cause_no_drift),
		cmocka_unit_test(nothing_is_due_early),
		cmocka_unit_test(slow_frames_are_skipped_and_the_show_keeps_its_speed),
		cmocka_unit_test(past_five_skips_time_slows_and_never_races_afterwards),
		cmocka_unit_test(a_rest_ends_with_the_first_frame_that_differs),
		cmocka_unit_test(a_key_ends_a_rest_at_the_time_it_was_pressed),
		cmocka_unit_test(a_key_after_a_stall_runs_one_update_at_most),
		cmocka_unit_test(ten_years_overflow_nothing),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
