// An arc, as a true curve. Straight pieces of it serve to find where a body comes near.
#pragma once

#include <cstdint>
#include <optional>

#include "cairn/shape.hpp"
#include "function_ref.hpp"
#include "hull.hpp"
#include "probes.hpp"

namespace cairn {

/// A surface pushes a circle along the line through the arc's centre, which keeps its angular
/// momentum about that centre, and so its speed.
struct Bow {
  explicit Bow(const Arc& arc);

  [[nodiscard]] bool is_ring() const;

  /// How far round from the start a point lies, from 0 to 1, unless that is beyond the ends.
  [[nodiscard]] std::optional<double> share_at(Precise2 point) const;

  /// From the side of the curve that a point is on.
  [[nodiscard]] Clearance clearance(Precise2 point) const;

  /// As for a `Contour`, but leaving out the ends.
  void for_each_arrival(const Probe& probe, FunctionRef<void(const Arrival&)> visit) const;

  /// Visits at least the pieces that a probe touches, in order. They are as long as they can be
  /// while a body of this size cannot tell them from the curve.
  void for_each_hull(const Probe& probe, double size, FunctionRef<void(const Hull&)> visit) const;

  /// The point of its middle line that is so far round, from 0 to 1.
  [[nodiscard]] Precise2 point_at(double share) const {
    return center + direction(start + span * share) * radius;
  }

  /// The most by which it stands off a row of so many pieces.
  [[nodiscard]] double bulge_over(double pieces) const {
    return radius * (span / pieces) * (span / pieces) / 8;
  }

  Precise2 center;
  double radius;
  double rounding;
  double span;      ///< In radians, counter-clockwise.
  double start;     ///< The angle at which that begins.
  Precise2 middle;  ///< The direction of the point half way.
};

}  // namespace cairn
