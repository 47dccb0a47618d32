#include "input/decoder.h"

#include "base/text.h"

/* Shares of a stick's travel. The gap keeps a trembling hand from tapping. */
static const double LEAN_TO_PRESS = 0.5, LEAN_TO_RELEASE = 0.3;
/* Pixels for a stroke across the whole of a touchpad. */
static const double TOUCHPAD_WIDTH = 1000;

static const struct {
	uint16_t axis, low, high;
} stick_keys[STICK_AXES] = {
	{ABS_X, BTN_DPAD_LEFT, BTN_DPAD_RIGHT},
	{ABS_Y, BTN_DPAD_UP, BTN_DPAD_DOWN},
	{ABS_HAT0X, BTN_DPAD_LEFT, BTN_DPAD_RIGHT},
	{ABS_HAT0Y, BTN_DPAD_UP, BTN_DPAD_DOWN},
};
static const uint16_t click_keys[CLICK_KEYS] = {BTN_LEFT, BTN_TOUCH};

static void emit(const struct decoder *decoder, struct event event)
{
	text_copy(event.device, sizeof(event.device), libevdev_get_name(decoder->device));
	decoder->handle(decoder->context, &event);
}

static void set_key(struct decoder *decoder, uint16_t code, bool down)
{
	if (decoder->held[code] == down)
		return;
	decoder->held[code] = down;
	if (!down)
		decoder->released_at[code] = decoder->now;
	bool distinct = decoder->now - decoder->released_at[code] >= BOUNCE_MILLISECONDS;
	emit(decoder,
	     (struct event){down ? EVENT_PRESS : EVENT_RELEASE, code, .distinct = distinct});
}

static double axis_span(const struct decoder *decoder, unsigned axis)
{
	return (double)libevdev_get_abs_maximum(decoder->device, axis) -
	       libevdev_get_abs_minimum(decoder->device, axis);
}

/* From 0 to 1; the middle for an axis that claims no range. */
static double axis_share(const struct decoder *decoder, unsigned axis, int value)
{
	double span = axis_span(decoder, axis);
	double above = (double)value - libevdev_get_abs_minimum(decoder->device, axis);
	return span != 0 ? clamp(above / span, 0, 1) : 0.5;
}

static unsigned pointer_axis(const struct decoder *decoder, unsigned plain)
{
	return decoder->by_slots ? ABS_MT_POSITION_X + plain : plain;
}

static double first_share(const struct decoder *decoder, unsigned plain)
{
	unsigned axis = pointer_axis(decoder, plain);
	int value = 0;
	if (decoder->by_slots)
		libevdev_fetch_slot_value(decoder->device, 0, axis, &value);
	else
		libevdev_fetch_event_value(decoder->device, EV_ABS, axis, &value);
	return axis_share(decoder, axis, value);
}

/* Sticks start upright whatever they say: cheap ones read zero until their first report. */
void decoder_init(struct decoder *decoder, const struct libevdev *device,
		  void (*handle)(void *context, const struct event *event), void *context)
{
	*decoder = (struct decoder){
		.device = device,
		.handle = handle,
		.context = context,
		.axes = device_axes(device),
		.by_slots = !libevdev_has_event_code(device, EV_ABS, ABS_X),
		.slot = max_int(0, libevdev_get_current_slot(device)),
	};
	/* The kernel leaves out an axis that has not changed, even in a first touch. */
	decoder->position = vec(first_share(decoder, ABS_X), first_share(decoder, ABS_Y));
}

static void feed_key(struct decoder *decoder, uint16_t code, bool down, bool replayed)
{
	/* These tell what is near the surface, and nobody presses them. */
	if (code >= BTN_DIGI && code <= BTN_TOOL_QUADTAP && code != BTN_TOUCH) {
		decoder->finger_rested = false;
		return;
	}
	if (code == BTN_TOUCH && decoder->axes == AXES_TOUCHPAD) {
		decoder->finger_down = down;
		return;
	}
	if (down && replayed)
		return;
	for (size_t i = 0; i < CLICK_KEYS; i++) {
		if (code == click_keys[i]) {
			decoder->clicks[i] = down;
			return;
		}
	}
	set_key(decoder, code, down);
}

static uint16_t leaning_key(size_t axis, int lean)
{
	return lean < 0 ? stick_keys[axis].low : stick_keys[axis].high;
}

static void feed_stick(struct decoder *decoder, size_t axis, int value, bool replayed)
{
	double offset = 2 * axis_share(decoder, stick_keys[axis].axis, value) - 1;
	int before = decoder->leans[axis];
	if (offset * before > LEAN_TO_RELEASE)
		return;
	int lean = (offset > LEAN_TO_PRESS) - (offset < -LEAN_TO_PRESS);
	decoder->leans[axis] = lean;
	/* The stick and the hat share their keys. */
	if (before && decoder->leans[(axis + 2) % STICK_AXES] != before)
		set_key(decoder, leaning_key(axis, before), false);
	if (lean && !replayed)
		set_key(decoder, leaning_key(axis, lean), true);
}

static void feed_position(struct decoder *decoder, uint16_t axis, int value)
{
	bool is_across = axis == pointer_axis(decoder, ABS_X);
	double *place = is_across ? &decoder->position.x : &decoder->position.y;
	double share = axis_share(decoder, axis, value), change = share - *place;
	*place = share;
	decoder->repositioned = decoder->axes == AXES_SCREEN;
	double width = axis_span(decoder, pointer_axis(decoder, ABS_X));
	if (decoder->axes == AXES_TOUCHPAD && width != 0)
		*(is_across ? &decoder->moved.x : &decoder->moved.y) +=
			change * axis_span(decoder, axis) * TOUCHPAD_WIDTH / width;
}

static void feed_axis(struct decoder *decoder, uint16_t axis, int value, bool replayed)
{
	if (decoder->axes == AXES_STICK) {
		for (size_t i = 0; i < STICK_AXES; i++) {
			if (axis == stick_keys[i].axis)
				feed_stick(decoder, i, value, replayed);
		}
		return;
	}
	if (axis == ABS_MT_SLOT)
		decoder->slot = value;
	if (decoder->axes == AXES_NONE || (decoder->by_slots && decoder->slot != 0))
		return;
	if (axis == pointer_axis(decoder, ABS_X) || axis == pointer_axis(decoder, ABS_Y))
		feed_position(decoder, axis, value);
	else if (axis == ABS_MT_TRACKING_ID && decoder->by_slots)
		feed_key(decoder, BTN_TOUCH, value >= 0, replayed);
}

static void end_report(struct decoder *decoder, bool replayed)
{
	/* A finger that lands, lifts or is joined by another makes a touchpad's position jump. */
	bool is_steady = decoder->axes != AXES_TOUCHPAD ||
			 (decoder->finger_down && decoder->finger_rested && !replayed);
	if (is_steady && (decoder->moved.x != 0 || decoder->moved.y != 0))
		emit(decoder, (struct event){.kind = EVENT_POINTER_BY, .at = decoder->moved});
	decoder->moved = vec(0, 0);
	decoder->finger_rested = decoder->finger_down;

	/* A mouse may have taken the pointer away since the last touch in the same place. */
	for (size_t i = 0; i < CLICK_KEYS && decoder->axes == AXES_SCREEN; i++)
		decoder->repositioned |= decoder->clicks[i] && !decoder->held[click_keys[i]];
	if (decoder->repositioned)
		emit(decoder, (struct event){.kind = EVENT_POINTER_TO, .at = decoder->position});
	decoder->repositioned = false;
	for (size_t i = 0; i < CLICK_KEYS; i++)
		set_key(decoder, click_keys[i], decoder->clicks[i]);
}

void decoder_feed(struct decoder *decoder, const struct input_event *event, bool replayed)
{
	enum {
		KERNEL_REPEAT = 2 /* the show repeats keys on its own clock */
	};
	decoder->now = (int64_t)event->input_event_sec * 1000 + event->input_event_usec / 1000;
	if (event->type == EV_KEY && event->code < KEY_CNT && event->value != KERNEL_REPEAT)
		feed_key(decoder, event->code, event->value != 0, replayed);
	else if (event->type == EV_ABS)
		feed_axis(decoder, event->code, event->value, replayed);
	else if (event->type == EV_REL && event->code == REL_X)
		decoder->moved.x += event->value;
	else if (event->type == EV_REL && event->code == REL_Y)
		decoder->moved.y += event->value;
	else if (event->type == EV_SYN && event->code == SYN_REPORT)
		end_report(decoder, replayed);
}

void decoder_release_all(struct decoder *decoder)
{
	for (uint16_t code = 0; code < KEY_CNT; code++)
		set_key(decoder, code, false);
}
