// How deep one shape of any kind lies in another.
#pragma once

#include <vector>

#include "outline.hpp"
#include "rectangles.hpp"

namespace cairn::inspect {

/// A shape where it is now, cut into convex pieces.
class Pieces {
 public:
  explicit Pieces(const Body& body);
  /// Keeps only the pieces that reach into a region, since a chain may have millions.
  Pieces(const Obstacle& obstacle, Bounds region);

  [[nodiscard]] Bounds extent() const { return extent_; }

  /// The deepest overlap of one of these with one of those, or 0.
  [[nodiscard]] float depth_in(const Pieces& other) const;

 private:
  /// All within `radius` of a point, a segment or a convex polygon.
  struct Piece {
    std::vector<Vec2> corners{};
    float radius = 0;
    Bounds extent{};
  };

  void add(const Outline& outline, Bounds region);
  static float depth_between(const Piece& a, const Piece& b);

  std::vector<Piece> pieces_;
  Bounds extent_ = nowhere;
};

}  // namespace cairn::inspect
