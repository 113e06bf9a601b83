#include "publish.hpp"

#include <algorithm>
#include <utility>

#include "angles.hpp"

namespace cairn {
namespace {

/// How far, in radii, a true position may be inside a wall. Only crushing takes it this far. At
/// less than the depth at which contacts yield, the backstop would act on heavy piles too.
constexpr float deepest_in_a_wall = 0.1F;

/// The backstop for one axis: pulls a body back towards `inside`, and stops it going deeper.
void hold_back(double depth, float radius, float& offset, float& velocity, float& residual) {
  const double excess = std::abs(depth) - deepest_in_a_wall * radius;
  residual = static_cast<float>(depth);
  if (excess <= 0) return;
  residual = depth > 0 ? deepest_in_a_wall * radius : -deepest_in_a_wall * radius;
  offset -= static_cast<float>(depth - residual);
  if (velocity * depth > 0) velocity = 0;
}

}  // namespace

void publish(Arena& arena, Range bodies, const Enclosure& enclosure, Circles& circles) {
  for (std::uint32_t body = bodies.begin; body < bodies.end; ++body) {
    const std::uint32_t row = arena.rows[body];
    if (circles.asleep(row)) continue;
    CircleDetail& detail = circles.details[row];
    Shift& shift = arena.bodies.shift[body];
    Motion& motion = arena.bodies.motion[body];
    const float radius = arena.bodies.form[body].radius;

    const Precise2 before = precise(circles.positions[row]) + precise(detail.residual);
    const Precise2 exact = arena.position(body);
    const Vec2 nearest = rounded(exact);
    const Vec2 shown = enclosure.confine(nearest, radius);
    const Precise2 residual = exact - precise(shown);
    detail.residual = rounded(residual);
    if (shown.x != nearest.x) {
      hold_back(residual.x, radius, shift.offset.x, motion.velocity.x, detail.residual.x);
    }
    if (shown.y != nearest.y) {
      hold_back(residual.y, radius, shift.offset.y, motion.velocity.y, detail.residual.y);
    }

    const float rim_turn = std::exchange(shift.rim_turn, 0.0F);
    circles.positions[row] = shown;
    circles.angles[row] = wrapped(circles.angles[row] + rim_turn / radius);
    detail.velocity = motion.velocity;
    detail.spin = motion.rim_speed / radius;
    circles.watches[row].wander += rounded(exact - before);
    circles.watches[row].rim_wander += rim_turn;
  }
}

}  // namespace cairn
