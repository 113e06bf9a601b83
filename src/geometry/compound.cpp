#include "compound.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "lists.hpp"

namespace cairn {
namespace {

/// The place of a point along a Z-order curve through a rectangle.
std::uint64_t z_order(Vec2 point, Bounds all) {
  const double side = std::max(double{all.max.x} - all.min.x, double{all.max.y} - all.min.y);
  const Precise2 cell = (precise(point) - precise(all.min)) * (side > 0 ? 0xFFFF / side : 0);
  std::uint64_t place = 0;
  for (unsigned bit = 16; bit-- > 0;) {
    place = place << 2U | (static_cast<std::uint64_t>(cell.x) >> bit & 1U) << 1U |
            (static_cast<std::uint64_t>(cell.y) >> bit & 1U);
  }
  return place;
}

bool has_seam_facing(const Hull& hull, Precise2 normal) {
  return std::ranges::any_of(Range{0, hull.face_count()}.indices(), [&](std::uint32_t face) {
    return hull.is_seam(face) && dot(hull.normals[face], normal) > 1 - 1e-12;
  });
}

}  // namespace

Compound::Compound(std::vector<Hull> hulls) {
  if (hulls.size() == 1) {
    hulls_ = std::move(hulls);
    return;
  }
  Bounds all = extent(hulls[0]);
  for (const Hull& hull : hulls) all = joined(all, extent(hull));
  std::vector<std::uint64_t> keys;
  for (const Hull& hull : hulls) {
    const auto [low, high] = extent(hull);
    keys.push_back(z_order((low + high) / 2, all) << 32U | keys.size());
  }
  heap_sort(keys);
  hulls_.reserve(hulls.size());
  for (const std::uint64_t key : keys) {
    extents_.push_back(extent(hulls_.emplace_back(hulls[static_cast<std::uint32_t>(key)])));
  }
  tree_ = BoxTree(size32(hulls_), [this](std::uint32_t index) { return extents_[index]; });
}

bool Compound::holds(Precise2 point, double within) const {
  bool is_inside = false;
  follow({point, {}, within}, [&](const Hull& hull) {
    is_inside = is_inside || clearance(ConvexHull(hull).convex(), point).distance <= within;
  });
  return is_inside;
}

Clearance Compound::way_out_from(Precise2 point) const {
  Clearance best{-std::numeric_limits<double>::infinity(), {0, 1}};
  const auto offer = [&](const Clearance& way) {
    if (way.distance > best.distance) best = way;
  };
  std::vector<bool> is_in_part;
  follow({point, {}}, [&](const Hull& hull) {
    const Clearance own = clearance(ConvexHull(hull).convex(), point);
    if (own.distance > 0) return;
    // In its rounding, the point is outside the outline and as near to that as to this hull.
    if (hull.seams == 0 || own.distance > -hull.radius) return offer(own);
    is_in_part.resize(std::max<std::size_t>(is_in_part.size(), hull.part + 1U));
    is_in_part[hull.part] = true;
  });
  for (const Hull& hull : hulls_) {
    if (hull.part >= is_in_part.size() || !is_in_part[hull.part]) continue;
    for (std::uint32_t face = 0; face < hull.count; ++face) {
      if (hull.is_seam(face)) continue;
      const Precise2 side = hull.points[hull.after(face)] - hull.points[face];
      const double share =
          std::clamp(dot(point - hull.points[face], side) / dot(side, side), 0.0, 1.0);
      const Precise2 way = hull.points[face] + side * share - point;
      const double distance = length(way);
      const bool is_flat = (share > 0 && share < 1) || distance == 0;
      offer(
          {-distance - hull.radius, is_flat ? hull.normals[face] : way * (1 / distance), is_flat});
    }
  }
  return best;
}

std::optional<Arrival> Compound::arrival_of(const Probe& probe,
                                            FunctionRef<bool(const Arrival&)> counts) const {
  if (hulls_.size() == 1) return arrival(probe, ConvexHull(hulls_[0]).convex());
  const bool starts_inside = holds(probe.from);
  if (starts_inside) {
    const Clearance way = way_out_from(probe.from);
    if (probe.presses_on(way.normal)) return Arrival{0, way};
  }
  const Bounds all = tree_.extent();
  const double hair = 1e-9 * length(precise(all.max) - precise(all.min));
  std::optional<Arrival> first;
  follow(probe, [&](const Hull& hull) {
    const std::optional<Arrival> hit = arrival(probe, ConvexHull(hull).convex());
    if (!hit || (starts_inside && hit->time == 0) || !counts(*hit)) return;
    const auto [distance, normal, flat] = hit->clearance;
    const bool is_first = !first || std::pair(hit->time, distance) <
                                        std::pair(first->time, first->clearance.distance);
    // What comes from outside meets the outline before any seam.
    if (is_first && !(starts_inside && (has_seam_facing(hull, normal) ||
                                        holds(probe.at(hit->time) + normal * (hair - distance))))) {
      first = hit;
    }
  });
  return first;
}

}  // namespace cairn
