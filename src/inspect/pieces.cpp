#include "pieces.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <variant>

namespace cairn::inspect {

// A polygon is cut before it is placed, since rounding can make one that touches itself cross.

Pieces::Pieces(const Body& body) {
  Body cut{.position = body.position, .angle = body.angle};
  for (const Part& part : body.parts) {
    const auto* polygon = std::get_if<Polygon>(&part.shape);
    if (polygon == nullptr) {
      cut.parts.push_back(part);
    } else if (const auto pieces = convex_pieces(*polygon)) {
      for (const Polygon& piece : pieces.value()) cut.parts.push_back({.shape = piece});
    }
  }
  for (const Outline& outline : outlines_of(cut)) add(outline, everywhere);
}

Pieces::Pieces(const Obstacle& obstacle, Bounds region) {
  const auto* polygon = std::get_if<Polygon>(&obstacle.shape);
  if (polygon == nullptr) {
    add(outline_of(obstacle), region);
  } else if (const auto pieces = convex_pieces(*polygon)) {
    Obstacle cut{.position = obstacle.position, .angle = obstacle.angle, .pivot = obstacle.pivot};
    for (const Polygon& piece : pieces.value()) {
      cut.shape = piece;
      add(outline_of(cut), region);
    }
  }
}

/// Takes a solid that is convex as one piece, and a path as one for each edge.
void Pieces::add(const Outline& outline, Bounds region) {
  const auto keep = [&](std::span<const Vec2> corners) {
    Bounds box = nowhere;
    for (const Vec2 corner : corners) box = joined(box, around(corner, outline.radius));
    if (!intersect(box, region)) return;
    pieces_.push_back({{corners.begin(), corners.end()}, outline.radius, box});
    extent_ = joined(extent_, box);
  };
  const std::span<const Vec2> points = outline.points;
  if (outline.solid) return keep(points.first(outline.edge_count()));
  for (std::size_t i = 0; i < outline.edge_count(); ++i) keep(points.subspan(i, 2));
}

float Pieces::depth_in(const Pieces& other) const {
  float deepest = 0;
  for (const Piece& theirs : other.pieces_) {
    if (!intersect(theirs.extent, extent_)) continue;
    for (const Piece& own : pieces_) {
      if (intersect(own.extent, theirs.extent)) {
        deepest = std::max(deepest, depth_between(own, theirs));
      }
    }
  }
  return deepest;
}

/// The depth of two convex shapes is the least by which their shadows overlap on any axis. That
/// axis is the normal of a face, or if there is rounding, it may join two corners.
float Pieces::depth_between(const Piece& a, const Piece& b) {
  const float rounding = a.radius + b.radius;
  float depth = infinity;
  const auto try_axis = [&](Vec2 direction) {
    const Vec2 axis = direction_of(direction);
    if (axis == Vec2{} || depth <= 0) return;
    const auto shadow_of = [&](const Piece& piece) {
      std::pair shadow{infinity, -infinity};
      for (const Vec2 corner : piece.corners) {
        const float place = dot(corner - a.corners.front(), axis);
        shadow = {std::min(shadow.first, place), std::max(shadow.second, place)};
      }
      return shadow;
    };
    const auto [a_low, a_high] = shadow_of(a);
    const auto [b_low, b_high] = shadow_of(b);
    depth = std::min(depth, std::min(a_high - b_low, b_high - a_low) + rounding);
  };

  try_axis({0, 1});  // Discs with one centre have no other.
  for (const Piece* piece : {&a, &b}) {
    Vec2 last = piece->corners.back();
    for (const Vec2 corner : piece->corners) {
      try_axis(perpendicular(corner - std::exchange(last, corner)));
    }
  }
  if (rounding == 0) return depth;
  for (const Vec2 from : a.corners) {
    for (const Vec2 to : b.corners) try_axis(to - from);
  }
  return depth;
}

}  // namespace cairn::inspect
