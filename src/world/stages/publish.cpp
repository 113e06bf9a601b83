#include "stages/publish.hpp"

#include <algorithm>
#include <utility>

#include "angles.hpp"

namespace cairn {
namespace {

/// How far, in radii, a true position may be inside a wall. Only crushing takes it this far. Less,
/// and the backstop keeps an overfull box grinding; more, and a freed circle is slow to come out.
constexpr float deepest_in_a_wall = 0.5F;

/// The backstop for one axis: pulls a body that is `depth` into a wall back, and stops it there.
void hold_back(float depth, float radius, float& offset, float& velocity) {
  const float excess = std::abs(depth) - deepest_in_a_wall * radius;
  if (excess <= 0) return;
  offset -= depth > 0 ? excess : -excess;
  if (velocity * depth > 0) velocity = 0;
}

}  // namespace

void publish(Arena& arena, Range bodies, Enclosure enclosure, Circles& circles) {
  Vec2* const positions = circles.positions.data();
  float* const angles = circles.angles.data();
  for (std::uint32_t body = bodies.begin; body < bodies.end; ++body) {
    if (arena.is_guest(body)) continue;
    const auto [anchor, radius, inverse_mass] = arena.bodies.form[body];
    Shift& shift = arena.bodies.shift[body];
    const Vec2 exact = anchor + shift.offset;
    const Vec2 shown = enclosure.confine(exact, radius);
    if (shown != exact) [[unlikely]] {
      Vec2& velocity = arena.bodies.motion[body].velocity;
      hold_back(exact.x - shown.x, radius, shift.offset.x, velocity.x);
      hold_back(exact.y - shown.y, radius, shift.offset.y, velocity.y);
    }
    const std::uint32_t row = arena.identities[body].row;
    positions[row] = shown;
    angles[row] = wrapped(angles[row] + std::exchange(shift.rim_turn, 0.0F) / radius);
  }
}

}  // namespace cairn
