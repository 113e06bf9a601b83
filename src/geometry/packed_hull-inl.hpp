// The manifolds of manifold.cpp, for a pair of hulls without seams in each lane.
#if defined(CAIRN_PACKED_HULL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_PACKED_HULL_INL
#undef CAIRN_PACKED_HULL_INL
#else
#define CAIRN_PACKED_HULL_INL
#endif

#include <algorithm>
#include <array>
#include <limits>

#include "lanes-inl.hpp"
#include "manifold.hpp"
#include "packed_hull.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

HWY_INLINE Floats unbounded() { return splat(std::numeric_limits<float>::infinity()); }

/// A hull in each lane, in its place.
class Hulls {
 public:
  HWY_INLINE Hulls(const std::array<const PackedHull*, lane_count>& each, Vec2s position,
                   Vec2s heading, Floats rounding)
      : radius(rounding) {
    for (const PackedHull* hull : each) count = std::max(count, hull->count);
    for (std::uint32_t at = 0; at < count; ++at) {
      const auto [x, y, normal_x, normal_y] =
          load_quads([&](std::uint32_t lane) { return fields_of(&each[lane]->corners[at]); });
      put(position + rotated({x, y}, heading), points_[at]);
      put(rotated({normal_x, normal_y}, heading), normals_[at]);
    }
    put(point(0), points_[count]);
  }

  /// The corners from the lane's own count up to `count` are its first again.
  [[nodiscard]] HWY_INLINE Vec2s point(std::uint32_t at) const { return take(points_[at]); }
  [[nodiscard]] HWY_INLINE Vec2s normal(std::uint32_t at) const { return take(normals_[at]); }
  [[nodiscard]] HWY_INLINE Mask has_faces() const { return dot(normal(0), normal(0)) > zeros(); }

  [[nodiscard]] HWY_INLINE Floats lowest_along(Vec2s direction) const {
    Floats lowest = dot(direction, point(0));
    for (std::uint32_t at = 1; at < count; ++at) lowest = min(dot(direction, point(at)), lowest);
    return lowest;
  }

  Floats radius;
  std::uint32_t count = 1;  ///< The most in any lane.

 private:
  using Stored = std::array<float, std::size_t{2} * lane_count>;

  HWY_INLINE static Vec2s take(const Stored& from) {
    return {load(from.data()), load(from.data() + lane_count)};
  }
  HWY_INLINE static void put(Vec2s vectors, Stored& to) {
    store(vectors.x, to.data());
    store(vectors.y, to.data() + lane_count);
  }

  alignas(sizeof(Stored)) std::array<Stored, most_hull_points + 1> points_;
  alignas(sizeof(Stored)) std::array<Stored, most_hull_points> normals_;
};

struct Faces {
  Floats score;  ///< What it was chosen by.
  Vec2s normal;
  Vec2s start;
  Vec2s end;
};

HWY_INLINE Faces select(Mask mask, const Faces& yes, const Faces& no) {
  return {select(mask, yes.score, no.score), select(mask, yes.normal, no.normal),
          select(mask, yes.start, no.start), select(mask, yes.end, no.end)};
}

/// The first face with the highest `score(normal, start)`.
template <class Score>
HWY_INLINE Faces best_face(const Hulls& hulls, Score score) {
  const auto face = [&](std::uint32_t at) HWY_ATTR {
    return Faces{score(hulls.normal(at), hulls.point(at)), hulls.normal(at), hulls.point(at),
                 hulls.point(at + 1)};
  };
  Faces best = face(0);
  for (std::uint32_t at = 1; at < hulls.count; ++at) {
    const Faces next = face(at);
    best = select(next.score > best.score, next, best);
  }
  return best;
}

/// The face of a hull that another is farthest beyond. Its score is that gap.
HWY_INLINE Faces parting_face(const Hulls& own, const Hulls& other) {
  Faces best = best_face(own, [&](Vec2s normal, Vec2s start) HWY_ATTR {
    return other.lowest_along(normal) - dot(normal, start);
  });
  best.score =
      select(own.has_faces(), best.score - (own.radius + other.radius), hn::Neg(unbounded()));
  return best;
}

/// A `Manifold` in each lane. The gap of a point that is not there is unbounded.
struct Manifolds {
  Vec2s normal;
  Floats gap;
  Vec2s first;
  Vec2s second;
  Pair gaps;
  Floats rounding;
};

HWY_INLINE Manifolds between_corners(const Hulls& a, const Hulls& b) {
  Vec2s from = a.point(0);
  Vec2s way = b.point(0) - from;
  for (std::uint32_t own = 0; own < a.count; ++own) {
    for (std::uint32_t other = 0; other < b.count; ++other) {
      const Vec2s offset = b.point(other) - a.point(own);
      const Mask is_nearer = dot(offset, offset) < dot(way, way);
      from = select(is_nearer, a.point(own), from);
      way = select(is_nearer, offset, way);
    }
  }
  const Floats distance = length(way);
  const Vec2s normal = select(distance > zeros(), way * (splat(1) / distance), splat(Vec2{0, 1}));
  const Floats gap = (b.lowest_along(normal) + a.lowest_along(-normal)) - (a.radius + b.radius);
  const Vec2s point = from + normal * (a.radius + gap * splat(0.5F));
  const Floats least = min(a.radius, b.radius);
  return {normal,
          gap,
          point,
          point,
          {gap, unbounded()},
          select(least > zeros(), least, a.radius + b.radius)};
}

/// Clips the side of one hull that looks most at a face of the other to the length of that face.
HWY_INLINE Manifolds on_face(const Hulls& a, const Hulls& b, const Faces& face, Mask on_a,
                             Floats size) {
  const auto against = [&](Vec2s normal, Vec2s) HWY_ATTR { return dot(-normal, face.normal); };
  const Faces side = select(on_a, best_face(b, against), best_face(a, against));
  // In the face's own frame, x is along it and y is the height above it.
  const auto local = [&](Vec2s point) HWY_ATTR {
    return Vec2s{cross(face.normal, point - face.start), dot(face.normal, point - face.start)};
  };
  const Vec2s low = local(side.end);
  const Vec2s high = local(side.start);
  const Floats end = local(face.end).x;
  const Floats slope = (high.y - low.y) / (high.x - low.x);
  const auto at = [&](Floats x) HWY_ATTR { return Vec2s{x, low.y + slope * (x - low.x)}; };
  const Vec2s left = select(low.x < zeros(), at(zeros()), low);
  const Vec2s right = select(high.x > end, at(end), high);

  const Mask has_one = hn::And(high.x >= zeros(), low.x <= end);
  const Mask has_two = hn::And(has_one, right.x - left.x > size * splat(tuning::negligible));
  const Mask swaps = hn::Or(hn::AndNot(on_a, has_two), hn::AndNot(has_two, right.y < left.y));
  const Vec2s first = select(swaps, right, left);
  const Vec2s second = select(swaps, left, right);
  const Floats own = select(on_a, a.radius, b.radius);
  const Floats other = select(on_a, b.radius, a.radius);
  const Pair gaps{first.y - (own + other), second.y - (own + other)};
  const auto place = [&](Floats along, Floats gap) HWY_ATTR {
    return face.start + perpendicular(face.normal) * along +
           face.normal * (own + gap * splat(0.5F));
  };
  const Mask lies_flat =
      hn::And(has_two,
              hn::Abs(left.y - right.y) < min(size, right.x - left.x) * splat(tuning::parting_gap));
  return {select(on_a, face.normal, -face.normal),
          face.score,
          place(first.x, gaps.first),
          place(second.x, gaps.second),
          {select(has_one, gaps.first, unbounded()), select(has_two, gaps.second, unbounded())},
          hn::IfThenZeroElse(lies_flat, other)};
}

HWY_INLINE Manifolds collide(const Hulls& a, const Hulls& b, Floats size) {
  const Faces of_a = parting_face(a, b);
  const Faces of_b = parting_face(b, a);
  const Floats tie = size * splat(axis_tie);
  const Mask on_a = of_a.score > of_b.score + tie;
  const Manifolds flat = on_face(a, b, select(on_a, of_a, of_b), on_a, size);
  const Mask is_round = a.radius + b.radius > zeros();
  if (!any(is_round)) return flat;

  // A round end just past the face's corner is clipped away, and leaves nothing or a farther point.
  const Manifolds round = between_corners(a, b);
  const Mask is_whole =
      min(flat.gaps.first, flat.gaps.second) <= flat.gap + size * splat(tuning::negligible);
  const Mask by_corners =
      hn::And(is_round, round.gap > flat.gap + select(is_whole, tie, hn::Neg(tie)));
  return {select(by_corners, round.normal, flat.normal),
          select(by_corners, round.gap, flat.gap),
          select(by_corners, round.first, flat.first),
          flat.second,
          {select(by_corners, round.gap, flat.gaps.first),
           select(by_corners, unbounded(), flat.gaps.second)},
          select(by_corners, round.rounding, flat.rounding)};
}

/// No more than the distance between the hulls.
HWY_INLINE Floats separation(const Hulls& a, const Hulls& b) {
  const Floats by_faces = max(parting_face(a, b).score, parting_face(b, a).score);
  const Mask is_round = a.radius + b.radius > zeros();
  if (!any(is_round)) return by_faces;
  return select(is_round, max(between_corners(a, b).gap, by_faces), by_faces);
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
