// A polygon as a user gives it, tidied and checked.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hull.hpp"

namespace cairn {

/// What is wrong with a polygon. The numbers are those of its points as they were given.
struct OutlineFault {
  enum class Kind : std::uint8_t { no_area, sides_cross, folds_over };

  Kind kind = Kind::no_area;
  std::uint32_t point = 0;  ///< Where it folds, or where one of the sides starts.
  std::uint32_t other = 0;  ///< Where the other starts.
};

struct Outline {
  /// Counter-clockwise, with none repeated or in line with its neighbours.
  std::vector<Precise2> ring{};
  std::vector<Hull> pieces{};
  bool is_convex = false;
  std::optional<OutlineFault> fault{};  ///< If so, the rest is of no use.
};

/// Takes at least three finite points, in either winding.
Outline outline_of(std::span<const Vec2> points, double radius);

}  // namespace cairn
