#include "outline.hpp"

#include <algorithm>
#include <set>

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

/// The first two sides that pass through each other. Touching is no crossing, and the points at
/// which it happens are marked.
std::optional<OutlineFault> find_crossing(std::span<const Vec2> points,
                                          std::span<const std::uint32_t> corners,
                                          std::vector<bool>& touching) {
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
  const auto note_touch = [&](std::uint32_t corner, std::uint32_t side) {
    if (corner != side && corner != (side + 1) % count &&
        turn_at(start(side), start(side + 1), start(corner)) == 0 &&
        intersect(box_of(side), around(start(corner), 0))) {
      touching[corners[corner]] = true;
    }
  };
  const BoxTree tree(count, box_of);
  std::optional<OutlineFault> fault;
  for (std::uint32_t side = 0; side < count && !fault; ++side) {
    tree.search([&, own = box_of(side)](Bounds box) { return !fault && intersect(box, own); },
                [&](Range leaf) {
                  for (auto other = std::max(leaf.begin, side); other < leaf.end; ++other) {
                    note_touch(side, other);
                    note_touch(other, side);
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

/// Positive to the left of one of a piece's sides.
double height_over(const Hull& piece, std::uint32_t side, Precise2 point) {
  return cross(piece.points[piece.after(side)] - piece.points[side], point - piece.points[side]);
}

bool has_side_against(const Hull& piece, const Hull& other) {
  return std::ranges::any_of(Range{0, piece.count}.indices(), [&](std::uint32_t side) {
    return std::ranges::all_of(
        other.corners(), [&](Precise2 point) { return height_over(piece, side, point) <= 0; });
  });
}

/// An outline that crosses itself only at its own points covers some area twice, beside one of
/// them.
std::optional<std::uint32_t> find_double_cover(std::span<const Vec2> points,
                                               const std::vector<bool>& touching,
                                               std::span<const Hull> pieces) {
  std::set<std::pair<float, float>> seen;
  std::vector<const Hull*> around_it;
  const BoxTree tree(size32(pieces), [&](std::uint32_t piece) { return extent(pieces[piece]); });
  for (std::uint32_t at = 0; at < points.size(); ++at) {
    if (!touching[at] || !seen.emplace(points[at].x, points[at].y).second) continue;
    bool is_doubled = false;
    const auto try_piece = [&](const Hull& piece) {
      if (std::ranges::any_of(Range{0, piece.count}.indices(), [&](std::uint32_t side) {
            return height_over(piece, side, precise(points[at])) < 0;
          })) {
        return;
      }
      is_doubled = is_doubled || std::ranges::any_of(around_it, [&](const Hull* other) {
                     return !has_side_against(piece, *other) && !has_side_against(*other, piece);
                   });
      around_it.push_back(&piece);
    };
    around_it.clear();
    tree.search([&](Bounds box) { return intersect(box, around(points[at], 0)); },
                [&](Range leaf) { std::ranges::for_each(part_of(pieces, leaf), try_piece); });
    if (is_doubled) return at;
  }
  return std::nullopt;
}

}  // namespace

Outline outline_of(std::span<const Vec2> points, double radius) {
  Outline outline;
  const double area = signed_double_area(points);
  std::vector<std::uint32_t> corners = corners_of(points);
  if (corners.size() < 3) return {.fault = OutlineFault{}};

  std::vector<bool> touching(points.size());
  // The dents that rounding makes in a convex outline are not worth a cut.
  const bool is_convex = outline.is_convex =
      area != 0 && first_reflex_point(points) == points.size();
  if (is_convex) {
    outline.ring = convex_hull(points);
  } else {
    if (const auto fault = find_crossing(points, corners, touching)) return {.fault = fault};
    if (area < 0) std::ranges::reverse(corners);
    for (const std::uint32_t corner : corners) outline.ring.push_back(precise(points[corner]));
  }
  std::optional<std::uint32_t> fold = find_second_lap(outline.ring);
  if (!fold) fold = cut_into_hulls(outline.ring, radius, outline.pieces);
  if (fold && !is_convex) return {.fault = OutlineFault{Kind::folds_over, corners[*fold]}};
  if (fold || outline.pieces.empty()) return {.fault = OutlineFault{}};
  if (std::ranges::find(touching, true) == touching.end()) return outline;
  const std::optional<std::uint32_t> doubled = find_double_cover(points, touching, outline.pieces);
  if (doubled) return {.fault = OutlineFault{Kind::folds_over, *doubled}};
  return outline;
}

}  // namespace cairn
