#include "escape.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "impalement.hpp"
#include "manifold.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// How far a hull must go in a direction until a face of either parts it from another.
double way_through(const Hull& own, const Hull& other, Precise2 direction) {
  double least = -gap_along(direction * -1, own, other);
  for (const Hull* hull : {&own, &other}) {
    for (const Precise2 normal : std::span(hull->normals).first(hull->face_count())) {
      const Precise2 to_other = hull == &own ? normal : normal * -1;
      const double gain = -dot(to_other, direction);
      if (gain > 0) least = std::min(least, -gap_along(to_other, own, other) / gain);
    }
  }
  return least;
}

class Escape {
 public:
  Escape(const Collider& body, double size, Surroundings surroundings)
      : body_(body), size_(size), surroundings_(surroundings) {}

  /// Those of the deepest overlap and of what it is with, and two for a peak in a hollow. Some may
  /// be none.
  [[nodiscard]] std::array<Precise2, 7> directions() const {
    Manifold deepest{{}, size_};
    Precise2 face;
    Precise2 sum;
    for_each_snag({}, [&](const Hull& own, const Hull& other) {
      const Manifold manifold = collide(own, other, size_);
      sum = sum - manifold.normal;
      if (manifold.gap >= deepest.gap) return;
      deepest = manifold;
      face = other.count > 1 ? other.normals[0] : manifold.normal;
    });
    const Precise2 outwards =
        deepest.count != 0 ? deepest.points[deepest.nearest()] - body_.center() : Precise2{};
    return {deepest.normal * -1,     sum, outwards, face, face * -1, perpendicular(face),
            perpendicular(face) * -1};
  }

  /// How far it must go in a direction to be clear. At least `most` if that is not enough.
  [[nodiscard]] double distance(Precise2 direction, double most) const {
    constexpr int most_legs = 32;
    double gone = 0;
    for (int legs = 0; legs < most_legs && gone < most; ++legs) {
      double more = 0;
      for_each_snag(direction * gone, [&](const Hull& own, const Hull& other) {
        more = std::max({more, way_through(own, other, direction), tuning::parting_gap * size_});
      });
      if (more == 0) return gone;
      gone += more;
    }
    return most;
  }

 private:
  /// Visits the pairs that hold it after a move. What it only rests on does not.
  void for_each_snag(Precise2 move, HullPairs visit) const {
    Collider moved = body_;
    moved.flight.start.position = body_.center() + move;
    surroundings_(moved, [&](const Hull& own, const Hull& other) {
      const Separation axis = separating_axis(own, other, size_);
      if (axis.gap < -tuning::yield_depth * size_ ||
          severs(moved, own, other, axis.normal, axis.gap, size_)) {
        visit(own, other);
      }
    });
  }

  const Collider& body_;
  double size_;
  Surroundings surroundings_;
};

}  // namespace

std::optional<Precise2> find_escape(const Collider& body, double size, double most,
                                    Surroundings surroundings, Toll toll) {
  const Escape escape(body, size, surroundings);
  std::optional<Precise2> best;
  for (const Precise2 way : escape.directions()) {
    if (!(length(way) > 0)) continue;
    const Precise2 direction = way * (1 / length(way));
    if (std::isinf(toll(direction * (tuning::negligible * size)))) continue;
    const double distance = escape.distance(direction, most);
    if (distance == 0 || distance >= most) continue;
    if (const double cost = distance * toll(direction * distance); cost < most) {
      best = direction * distance;
      most = cost;
    }
  }
  return best;
}

}  // namespace cairn
