// Cutting an obstacle's shape into convex pieces.
#pragma once

#include <cstdint>
#include <vector>

#include "cairn/obstacle.hpp"
#include "convex.hpp"
#include "slots.hpp"

namespace cairn {

/// A convex part of an obstacle: all of it, or one segment of a chain.
struct Piece {
  RoundedBox box;                 ///< Where it is now.
  std::uint32_t obstacle = 0;     ///< The index of its obstacle's handle.
  std::uint32_t next = no_index;  ///< The `Surface` of that obstacle's next piece.
  std::vector<Face> faces{};      ///< If it is a polygon.
  Precise2 arm{};                 ///< From the pivot to its centre, as it was added.
  Precise2 axis_as_added{};

  [[nodiscard]] Convex outline() const { return {box, faces}; }
  [[nodiscard]] bool round() const { return box.half_size.x == 0 && box.half_size.y == 0; }
};

// These take a shape that has been validated.

Precise2 center_of(const Shape& shape);
std::size_t piece_count(const Shape& shape);
/// One piece, where the shape puts it. Only its box and faces are set.
Piece piece_of(const Shape& shape, std::size_t number);

}  // namespace cairn
