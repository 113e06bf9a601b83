// What a body would meet if it slid along a line without turning, and what it overlaps.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model.hpp"

namespace cairn {

enum class Among : std::uint8_t { scenery, everything };

/// Where a body meets something.
struct BodyHit {
  Party other{};
  double distance = 0;  ///< That the body has gone by then.
  double gap = 0;       ///< Negative if they overlap from the start.
  Precise2 normal;      ///< Of unit length, out of `other`.
  Precise2 point;       ///< On `other`. It is the middle of faces that lie flat.
  double rounding = 0;  ///< The radius of the part of the body that meets it.
  double bend = 0;      ///< The radius of the body's way round it, or 0 if it is flat.
};

/// Sees the world as one body's contacts do: filters, joints and the pair rule count, the corners
/// between tiles are hidden, and a one-way obstacle is there only if it would stop this body.
/// Nothing else moves.
class BodyCast {
 public:
  /// The least sine of an angle of approach. What is grazed more finely is not met.
  static constexpr double grazing = 1e-3;

  BodyCast(const Model& model, std::uint32_t row)
      : model_(model), row_(row), body_(model.collider(row)) {}

  /// The first thing within `reach` in a direction, for the body displaced by `offset`.
  [[nodiscard]] std::optional<BodyHit> first(Precise2 offset, Precise2 direction, double reach,
                                             Among among) const;

  /// All that is within a gap of the body where it is, the deepest first.
  [[nodiscard]] std::vector<BodyHit> touching(double gap) const;

  /// How far its outline is from its centre in a direction.
  [[nodiscard]] double extent_along(Precise2 direction) const;

  [[nodiscard]] const Collider& body() const { return body_; }

 private:
  const Model& model_;
  std::uint32_t row_;
  Collider body_;
};

}  // namespace cairn
