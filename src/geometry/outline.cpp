#include "outline.hpp"

#include <algorithm>

#include "box_tree.hpp"
#include "cutting.hpp"

namespace cairn {
namespace {

using Kind = OutlineFault::Kind;

/// Positive for a turn to the left. Differences of floats multiply all but exactly as doubles.
double turn_at(Vec2 before, Vec2 at, Vec2 after) {
  return cross(precise(at) - precise(before), precise(after) - precise(at));
}

/// The numbers of the points at which the outline turns.
std::vector<std::uint32_t> corners_of(std::span<const Vec2> points) {
  std::vector<std::uint32_t> kept;
  const auto is_idle = [&](std::uint32_t before, std::uint32_t at, std::uint32_t after) {
    return turn_at(points[before], points[at], points[after]) == 0;
  };
  for (std::uint32_t next = 0; next < points.size(); ++next) {
    while (kept.size() >= 2 && is_idle(kept[kept.size() - 2], kept.back(), next)) kept.pop_back();
    kept.push_back(next);
  }
  std::size_t first = 0;
  while (kept.size() - first >= 3) {
    if (is_idle(kept[kept.size() - 2], kept.back(), kept[first])) {
      kept.pop_back();
    } else if (is_idle(kept.back(), kept[first], kept[first + 1])) {
      ++first;
    } else {
      break;
    }
  }
  return {kept.begin() + static_cast<std::ptrdiff_t>(first), kept.end()};
}

/// The first two sides that pass through each other. Touching is no crossing.
std::optional<OutlineFault> find_crossing(std::span<const Vec2> points,
                                          std::span<const std::uint32_t> corners) {
  const std::uint32_t count = size32(corners);
  const auto start = [&](std::uint32_t side) { return points[corners[side % count]]; };
  const auto box_of = [&](std::uint32_t side) {
    return joined(around(start(side), 0), around(start(side + 1), 0));
  };
  const auto straddles = [&](std::uint32_t side, std::uint32_t line) {
    const double from = turn_at(start(line), start(line + 1), start(side));
    const double to = turn_at(start(line), start(line + 1), start(side + 1));
    return (from < 0 && to > 0) || (from > 0 && to < 0);
  };
  const BoxTree tree(count, box_of);
  std::optional<OutlineFault> fault;
  for (std::uint32_t side = 0; side < count && !fault; ++side) {
    tree.search([&, own = box_of(side)](Bounds box) { return !fault && intersect(box, own); },
                [&](Range leaf) {
                  for (auto other = std::max(leaf.begin, side); other < leaf.end; ++other) {
                    if (!fault && straddles(side, other) && straddles(other, side)) {
                      fault = {Kind::sides_cross, corners[side], corners[other]};
                    }
                  }
                });
  }
  return fault;
}

/// Where a ring goes round a second time, which it can do through a corner with no sides crossing.
std::optional<std::uint32_t> find_second_lap(std::span<const Precise2> ring) {
  int half_laps = 0;
  std::uint32_t latest = 0;
  Precise2 before = ring.front() - ring.back();
  for (std::uint32_t i = 0; i < ring.size(); ++i) {
    const Precise2 after = ring[(i + 1) % ring.size()] - ring[i];
    if ((before.y > 0) != (after.y > 0)) {
      half_laps += cross(before, after) > 0 ? 1 : -1;
      if (half_laps == 3) latest = i;
    }
    before = after;
  }
  return half_laps > 2 ? std::optional(latest) : std::nullopt;
}

}  // namespace

Outline outline_of(std::span<const Vec2> points, double radius) {
  Outline outline;
  const double area = signed_double_area(points);
  std::vector<std::uint32_t> corners = corners_of(points);
  if (corners.size() < 3) return {.fault = OutlineFault{}};

  // The dents that rounding makes in a convex outline are not worth a cut.
  const bool is_convex = outline.is_convex =
      area != 0 && first_reflex_point(points) == points.size();
  if (is_convex) {
    outline.ring = convex_hull(points);
  } else {
    if (const auto fault = find_crossing(points, corners)) return {.fault = fault};
    if (area < 0) std::ranges::reverse(corners);
    for (const std::uint32_t corner : corners) outline.ring.push_back(precise(points[corner]));
  }
  std::optional<std::uint32_t> fold = find_second_lap(outline.ring);
  if (!fold) fold = cut_into_hulls(outline.ring, radius, outline.pieces);
  if (fold && !is_convex) return {.fault = OutlineFault{Kind::folds_over, corners[*fold]}};
  if (fold || outline.pieces.empty()) return {.fault = OutlineFault{}};
  return outline;
}

}  // namespace cairn
