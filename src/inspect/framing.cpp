// Choosing the part of a world to show.
#include <algorithm>
#include <optional>

#include "cairn/inspect/draw.hpp"
#include "rectangles.hpp"
#include "territory.hpp"

namespace cairn::inspect {
namespace {

constexpr float margin_share = 0.04F;  ///< Of a view's longer side.
/// How far past the bounds a view follows anything, as a share of their longer side.
constexpr float farthest_share = 1;
/// The least size of a view with no bounds, in radii of its largest circle.
constexpr float least_radii = 8;

}  // namespace

Bounds framing(const World& world) {
  const Territory territory(world);
  Bounds view = territory.extent();
  float largest = 0;
  for (const CircleId id : world.ids()) {
    const Circle circle = world.circle(id).value();
    if (!is_empty(territory.extent()) && territory.has_lost(circle)) continue;
    view = joined(view, around(circle.position, circle.radius));
    largest = std::max(largest, circle.radius);
  }
  if (is_empty(view)) return around({}, 1);

  if (const std::optional<Bounds> bounds = world.bounds()) {
    view = shared(view, grown(*bounds, farthest_share * longer_side(*bounds)));
  } else {
    const float least = std::max(least_radii * largest, longer_side(view) / 4);
    view = joined(view, around(center_of(view), least / 2));
  }
  // Far from the origin, a margin must be wider than the gaps between floats.
  const float grain = longer_side(joined(view, around({}))) * 1e-5F;
  const float margin = std::max(margin_share * longer_side(view), grain);
  return grown(view, margin > 0 ? margin : 1);
}

}  // namespace cairn::inspect
