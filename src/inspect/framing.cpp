#include "framing.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

#include "bodies.hpp"
#include "cairn/inspect/draw.hpp"
#include "rectangles.hpp"

namespace cairn::inspect {
namespace {

constexpr float margin_share = 0.04F;  ///< Of a view's longer side.
/// How far past the bounds a view follows anything, as a share of their longer side.
constexpr float farthest_share = 1;
/// The least size of a view with no bounds, in radii of its largest circle.
constexpr float least_radii = 8;

}  // namespace

Bounds framing(const World& world) { return framing_of(Territory(world), world); }

Bounds framing_of(const Territory& territory, const World& world) {
  Bounds view = territory.extent();
  float largest = 0;
  const std::span positions = world.positions();
  const std::span radii = world.radii();
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Bounds body = around(positions[i], radii[i]);
    const bool outside = !is_empty(territory.extent()) && !intersect(body, territory.extent());
    if (outside && territory.has_lost(world, world.circle(world.ids()[i]).value())) continue;
    view = joined(view, body);
    largest = std::max(largest, radii[i]);
  }
  for (const BodyId id : world.body_ids()) {
    const Circle body = world.circle(id).value();
    if (!is_empty(territory.extent()) && territory.has_lost(world, body)) continue;
    view = joined(view, extent_of(world, body));
    largest = std::max(largest, body.radius);
  }
  if (is_empty(view)) return around({}, 1);

  if (const std::optional<Bounds> bounds = world.bounds()) {
    view = shared(view, grown(*bounds, farthest_share * longer_side(*bounds)));
  } else {
    const float least = std::max(least_radii * largest, longer_side(view) / 4);
    view = joined(view, around(center_of(view), least / 2));
  }
  const float margin = std::max(margin_share * longer_side(view), grain_of(view));
  return grown(view, margin > 0 ? margin : 1);
}

}  // namespace cairn::inspect
