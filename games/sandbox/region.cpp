#include "sandbox/region.hpp"

#include <algorithm>

#include "cairn/inspect/draw.hpp"
#include "cairn/inspect/measure.hpp"

namespace cairn::games::sandbox {
namespace {

/// The room around a thing that widens the region, as a share of its distance from the middle.
constexpr float margin_share = 0.04F;

Bounds joined(Bounds a, Bounds b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

}  // namespace

Bounds region_for(const World& world, std::optional<Bounds> home) {
  const Bounds framed = inspect::framing(world);
  const Bounds scene = home.value_or(framed);
  const Vec2 middle = (scene.min + scene.max) / 2;
  const float diagonal = length(scene.max - scene.min);

  // Around nothing, the framing is an arbitrary square.
  const bool is_empty = world.circle_count() + world.body_count() == 0 && world.obstacles().empty();
  Bounds region = is_empty ? scene : joined(scene, framed);
  const auto take_in = [&](const Circle& circle, Bounds extent) {
    const Vec2 pull = world.gravity() * circle.gravity_scale;
    const Vec2 offset = circle.position - middle;
    if (dot(pull, circle.velocity) > 0 && dot(pull, offset) > diagonal * length(pull)) return;
    const Vec2 room = Vec2{1, 1} * (margin_share * length(offset));
    region = joined(region, {extent.min - room, extent.max + room});
  };
  for (const Circle& circle : world.circles()) {
    const Vec2 half{circle.radius, circle.radius};
    take_in(circle, {circle.position - half, circle.position + half});
  }
  for (const Body& body : world.bodies()) {
    take_in(world.circle(body.id).value(), inspect::extent(body));
  }
  return region;
}

}  // namespace cairn::games::sandbox
