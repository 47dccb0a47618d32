#include "scenes/sandbox_lines.h"

#include "settings/fields.h"

static const double max_speed = 1e9, min_radius = 1e-4, min_mass = 1e-12, max_mass = 1e24;

static bool read_pair(const char **text, const char *x_name, const char *y_name, double limit,
		      struct vec *pair, struct error *error)
{
	return field_number(text, x_name, -limit, limit, &pair->x, error) &&
	       field_number(text, y_name, -limit, limit, &pair->y, error);
}

static bool read_radius(const char **text, double *radius, struct error *error)
{
	return field_number(text, "RADIUS", min_radius, SANDBOX_MAX_SIDE, radius, error);
}

static bool read_mass(const char **text, double *mass, struct error *error)
{
	return field_number(text, "MASS", min_mass, max_mass, mass, error);
}

static bool read_paint(const char **text, struct paint *paint, struct error *error)
{
	*paint = (struct paint){.given = !fields_ended(*text)};
	return !paint->given || field_colour(text, &paint->colour, error);
}

bool sandbox_read_ball(const char *text, struct ball *ball, struct paint *paint,
		       struct error *error)
{
	*ball = (struct ball){.mass = INFINITY};
	if (!read_pair(&text, "X", "Y", SANDBOX_MAX_SIDE, &ball->position, error) ||
	    !read_pair(&text, "VX", "VY", max_speed, &ball->velocity, error) ||
	    !read_radius(&text, &ball->radius, error))
		return false;
	bool fixed = field_word(&text, "fixed");
	if (fixed && (ball->velocity.x != 0 || ball->velocity.y != 0))
		return error_set(error, "a fixed ball cannot move: VX and VY must be 0");
	return (fixed || read_mass(&text, &ball->mass, error)) && read_paint(&text, paint, error) &&
	       fields_finish(text, error);
}

bool sandbox_read_fill(const char *text, struct fill_def *fill, struct paint *paint,
		       struct error *error)
{
	*fill = (struct fill_def){0};
	double count;
	if (!field_integer(&text, "COUNT", 0, SANDBOX_MAX_BALLS, &count, error))
		return false;
	fill->count = (size_t)count;
	return read_radius(&text, &fill->radius, error) && read_mass(&text, &fill->mass, error) &&
	       field_number(&text, "SPEED", 0, max_speed, &fill->speed, error) &&
	       read_paint(&text, paint, error) && fields_finish(text, error);
}

bool sandbox_read_wall(const char *text, struct vec ends[2], struct error *error)
{
	if (!read_pair(&text, "X1", "Y1", SANDBOX_MAX_SIDE, &ends[0], error) ||
	    !read_pair(&text, "X2", "Y2", SANDBOX_MAX_SIDE, &ends[1], error))
		return false;
	if (ends[0].x == ends[1].x && ends[0].y == ends[1].y)
		return error_set(error, "a wall needs two different ends");
	return fields_finish(text, error);
}

bool sandbox_check_ball(const char *text, struct error *error)
{
	return sandbox_read_ball(text, &(struct ball){0}, &(struct paint){0}, error);
}

bool sandbox_check_fill(const char *text, struct error *error)
{
	return sandbox_read_fill(text, &(struct fill_def){0}, &(struct paint){0}, error);
}

bool sandbox_check_wall(const char *text, struct error *error)
{
	struct vec ends[2];
	return sandbox_read_wall(text, ends, error);
}
