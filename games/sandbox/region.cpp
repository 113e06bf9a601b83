#include "sandbox/region.hpp"

#include <algorithm>

#include "cairn/inspect/draw.hpp"

namespace cairn::games::sandbox {
namespace {

/// The room around a circle that widens the region, as a share of its distance from the middle.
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
  const bool is_empty = world.circle_count() == 0 && world.obstacles().empty();
  Bounds region = is_empty ? scene : joined(scene, framed);
  for (const Circle& circle : world.circles()) {
    const Vec2 pull = world.gravity() * circle.gravity_scale;
    const Vec2 offset = circle.position - middle;
    if (dot(pull, circle.velocity) > 0 && dot(pull, offset) > diagonal * length(pull)) continue;
    const float reach = circle.radius + margin_share * length(offset);
    region = joined(region,
                    {circle.position - Vec2{reach, reach}, circle.position + Vec2{reach, reach}});
  }
  return region;
}

}  // namespace cairn::games::sandbox
