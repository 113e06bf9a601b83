#include "contents/arena.hpp"

#include "contents/settings.hpp"
#include "tuning.hpp"

namespace cairn {

Circle Arena::view(const Circles& circles, std::uint32_t row) const {
  Circle circle = circles.view(row);
  // A guest can hold a motion too slight to move it, and so to wake it.
  if (const std::uint32_t body = body_of(circles, row); body != no_index && !circle.asleep) {
    circle.velocity = bodies.motion[body].velocity;
    circle.spin = bodies.motion[body].rim_speed / bodies.form[body].radius;
  }
  return circle;
}

std::uint32_t Arena::admit(Circles& circles, std::uint32_t row) {
  if (const std::uint32_t body = body_of(circles, row); body != no_index) return body;
  const CircleDetail& detail = circles.details[row];
  const float radius = circles.radii[row];
  bodies.form.push_back({circles.positions[row] + detail.residual, radius, 1 / circles.mass(row)});
  bodies.finish.push_back(finish_of(detail.material));
  bodies.shift.emplace_back();
  bodies.motion.push_back({.velocity = detail.velocity, .rim_speed = detail.spin * radius});
  bodies.trial.emplace_back();
  identities.push_back({circles.id(row), row});
  return circles.bodies[row] = bodies.size() - 1;
}

void Arena::reseat(std::uint32_t body, const Circles& circles, const Enclosure& enclosure) {
  const std::uint32_t row = identities[body].row;
  const float radius = circles.radii[row];
  Form& form = bodies.form[body];
  Vec2& offset = bodies.shift[body].offset;
  // A circle that stays where it is keeps its exact position, or repeated calls would make it
  // creep.
  const Vec2 position = enclosure.confine(circles.positions[row], radius);
  const Vec2 exact = form.anchor + offset;
  const bool stays = position == circles.positions[row] &&
                     position == enclosure.confine(exact, radius) &&
                     length(position - exact) <= tuning::resting_depth * radius;
  if (!stays) {
    form.anchor = position;
    offset = {};
  }
  bodies.motion[body].rim_speed *= radius / form.radius;
  form = {form.anchor, radius, 1 / circles.mass(row)};
}

void Arena::retire(std::uint32_t body, Circles& circles) {
  const std::uint32_t row = identities[body].row;
  CircleDetail& detail = circles.details[row];
  detail.residual = rounded(position(body) - precise(circles.positions[row]));
  detail.velocity = {};
  detail.spin = 0;
  detail.threshold = bodies.trial[body].threshold;
  bodies.form[body].anchor = circles.positions[row] + detail.residual;
  bodies.shift[body] = {};
  bodies.motion[body] = {};
}

void Arena::remove(Circles& circles, CircleId id) {
  const std::uint32_t row = circles.row(id);
  if (const std::uint32_t body = body_of(circles, row); body != no_index) {
    identities[body] = {};
    bodies.shift[body].leash = 0;
  }
  circles.remove(id);
  if (row == circles.size()) return;
  if (const std::uint32_t moved = body_of(circles, row); moved != no_index) {
    identities[moved].row = row;
  }
}

}  // namespace cairn
