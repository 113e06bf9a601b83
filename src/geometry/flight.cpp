// Conservative advancement, with a bound of the second order.
//
// Take the plane that parts two hulls now, and fix it to the one whose face it is. No contact can
// begin before a corner of the other reaches it. With n the plane's normal, ω its owner's spin and
// e the corner as seen from the owner's pivot, the corner's height is s = n · e - a constant, so
//
//     s′ = ω n⊥ · e + n · e′,    |s″| ≤ ω² |e| + 2 |ω| |e′| + |e″| = k.
//
// The first root of s + s′ t - k t² / 2 is then a safe time to go on to. Near a contact that is
// Newton's method, and sliding along a face costs nothing.
#include "flight.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "tuning.hpp"

namespace cairn {
namespace {

constexpr std::uint32_t most_advances = 64;

/// In sizes: the gap at which hulls have met.
constexpr double met = tuning::negligible / 4;

struct Side {
  const Hull& hull;  ///< Placed.
  const Flight& flight;
};

/// How long no corner of `other` can take to reach the plane of `owner` that has this normal. One
/// that is there already may go a little `deeper`.
double safe_time(Precise2 normal, Side owner, Side other, double duration, double size,
                 double deeper) {
  const double level = owner.hull.radius + other.hull.radius - owner.hull.lowest_along(normal * -1);
  // A disc that turns on the spot has no need to take the plane with it.
  const bool is_centred =
      owner.hull.count == 1 && owner.hull.points[0] == owner.flight.start.position;
  const double spin = is_centred ? 0 : owner.flight.spin;
  const double fall = length(other.flight.acceleration - owner.flight.acceleration);
  const auto at_most = [](Precise2 v) { return std::abs(v.x) + std::abs(v.y); };

  double safe = duration;
  for (const Precise2 corner : other.hull.corners()) {
    const Precise2 place = corner - owner.flight.start.position;
    const Precise2 velocity = other.flight.velocity_at(corner) - owner.flight.velocity;
    const double acceleration = fall + other.flight.spin * other.flight.spin *
                                           at_most(corner - other.flight.start.position);
    const double speed = at_most(velocity) + acceleration * duration;
    const double curve = spin * spin * (at_most(place) + speed * duration) +
                         2 * std::abs(spin) * speed + acceleration;
    const double height = dot(normal, corner) - level;
    const double room = height > met * size ? height : deeper;
    const double closing = -(spin * cross(normal, place) + dot(normal, velocity));
    if ((closing + curve * safe / 2) * safe <= room) continue;
    const double root = std::sqrt(closing * closing + 2 * curve * room);
    safe = closing > 0 ? 2 * room / (closing + root) : (root - closing) / curve;
  }
  return safe;
}

}  // namespace

double closing_speed(const Manifold& manifold, const Flight& a, const Flight& b, double within) {
  double fastest = 0;
  for (std::uint32_t i = 0; i < manifold.count; ++i) {
    const Precise2 point = manifold.points[i];
    if (manifold.gaps[i] > within) continue;
    fastest = std::max(fastest, dot(a.velocity_at(point) - b.velocity_at(point), manifold.normal));
  }
  return fastest;
}

TimeOfImpact time_of_impact(const Hull& a, const Flight& flight_a, const Hull& b,
                            const Flight& flight_b, double end, double size, Judge judge) {
  double time = 0;
  double deeper = met * size;
  for (std::uint32_t advance = 1; advance <= most_advances; ++advance) {
    const Flight now_a = flight_a.from(time);
    const Flight now_b = flight_b.from(time);
    const Hull placed_a = placed(a, now_a.start);
    const Hull placed_b = placed(b, now_b.start);
    const Separation axis = separating_axis(placed_a, placed_b, size);
    if (axis.gap <= met * size) {
      const Manifold manifold = manifold_of(placed_a, placed_b, axis, size);
      const Verdict verdict =
          judge(time, manifold, closing_speed(manifold, now_a, now_b, 2 * met * size));
      if (verdict == Verdict::hit) return {time, advance};
      if (verdict == Verdict::ignore) return {std::nullopt, advance};
      // A touch that goes on without mattering is looked at less and less often.
      deeper = std::min(4 * deeper, tuning::blind_travel / 2 * size);
    }
    const Side side_a{placed_a, now_a};
    const Side side_b{placed_b, now_b};
    const double left = end - time;
    const double safe = axis.on_a ? safe_time(axis.normal, side_a, side_b, left, size, deeper)
                                  : safe_time(axis.normal * -1, side_b, side_a, left, size, deeper);
    if (!(safe < left)) return {std::nullopt, advance};
    time += safe;
  }
  return {time, most_advances};
}

}  // namespace cairn
