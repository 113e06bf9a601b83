// A rigid motion of the plane.
#pragma once

#include "angles.hpp"
#include "precise.hpp"
#include "probes.hpp"
#include "rounded_box.hpp"

namespace cairn {

/// Takes a shape from where it was added, its local coordinates, to where it is in the world.
struct Frame {
  Precise2 pivot;       ///< In local coordinates.
  Precise2 position;    ///< Of the pivot, in the world.
  Precise2 turn{1, 0};  ///< The direction of the angle.

  /// If so, points keep their very bits.
  [[nodiscard]] bool is_identity() const { return position == pivot && turn == Precise2{1, 0}; }

  [[nodiscard]] Precise2 to_local(Precise2 point) const {
    return is_identity() ? point : pivot + unrotated(point - position, turn);
  }

  [[nodiscard]] Probe to_local(const Probe& probe) const {
    return {to_local(probe.from), unrotated(probe.travel, turn), probe.radius};
  }

  [[nodiscard]] Precise2 to_world(Precise2 point) const {
    return is_identity() ? point : position + rotated(point - pivot, turn);
  }

  [[nodiscard]] Clearance to_world(const Clearance& local) const {
    return {local.distance, rotated(local.normal, turn), local.flat};
  }

  [[nodiscard]] RoundedBox to_world(const RoundedBox& local) const {
    return {to_world(local.center), rotated(local.axis, turn), local.half_size, local.radius};
  }
};

}  // namespace cairn
