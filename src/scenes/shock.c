#include "scenes/shock.h"

#include "scenes/exhibit.h"
#include "scenes/hard_discs.h"

void shock_begin(struct shock *shock, const struct stage *stage, double start, double speed,
		 double cover)
{
	double push = speed / sqrt(exhibit_temperature(stage->world));
	*shock = (struct shock){start, speed, .theory = hard_disc_shock_jump(cover, push)};
}

void shock_sample(struct shock *shock, const struct stage *stage, const struct wall *piston)
{
	if (piston->velocity.x != shock->speed)
		shock->speed = 0;
	if (shock->speed == 0)
		return;
	size_t count = world_ball_count(stage->world);
	double momentum = 0;
	for (size_t i = 0; i < count; i++)
		momentum += world_ball(stage->world, i).velocity.x;
	/* The gas that has been overtaken moves with the piston, which tells where the front is. */
	double overtaken = momentum / (shock->speed * (double)count);
	if (overtaken > 0.9)
		shock->speed = 0;
	double length = stage->box.width - shock->start;
	double front = shock->start + overtaken * length;
	if (overtaken < 0.3 || front <= piston->from.x)
		return;
	/* Clear of the front, which is a few balls thick, and of the gas that met the first blow.
	 */
	double from = lerp(piston->from.x, front, 0.25), to = lerp(piston->from.x, front, 0.75);
	for (size_t i = 0; i < count; i++) {
		double x = world_ball(stage->world, i).position.x;
		shock->found += x >= from && x < to;
	}
	shock->ahead += (double)count * (to - from) / length;
}

double shock_jump(const struct shock *shock)
{
	return shock->ahead > 0 ? shock->found / shock->ahead : 1;
}
