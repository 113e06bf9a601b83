// The outlines of obstacles and of the parts of bodies.
#pragma once

#include <cstddef>
#include <numbers>
#include <variant>
#include <vector>

#include "cairn/math.hpp"
#include "cairn/result.hpp"

namespace cairn {

/// A solid rectangle, upright until its owner turns.
struct Box {
  Vec2 min{};        ///< The bottom left corner.
  Vec2 max{};        ///< The top right corner.
  float radius = 0;  ///< Grows it by this much on all sides, which rounds its corners.

  friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// Every point within `radius` of a line segment: a capsule, or with no radius a hairline.
struct Segment {
  Vec2 from{};       ///< One end.
  Vec2 to{};         ///< The other end.
  float radius = 0;  ///< Half its thickness.

  friend constexpr bool operator==(const Segment&, const Segment&) = default;
};

/// A solid round shape, such as a peg.
struct Disc {
  Vec2 center{};     ///< Of the disc.
  float radius = 1;  ///< More than 0, except as a `Region`.

  friend constexpr bool operator==(const Disc&, const Disc&) = default;
};

/// The most points that a `Polygon` can have.
inline constexpr std::size_t max_polygon_points = 10'000;

/// A solid polygon, convex or concave. Its centre is that of its area.
struct Polygon {
  /// From 3 to `max_polygon_points`, in either winding. The outline may touch itself and repeat
  /// points, but not cross itself.
  std::vector<Vec2> points{};
  float radius = 0;  ///< As for a `Box`.

  friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// The most points that a `Chain` can have.
inline constexpr std::size_t max_chain_points = 10'000'000;

/// Segments from each point to the next, with no bumps at the joins: terrain, a track or a bucket.
/// Both of its sides are solid. Its centre is that of the upright rectangle around it. Only an
/// obstacle can be one.
struct Chain {
  std::vector<Vec2> points{};  ///< From 2 to `max_chain_points`.
  float radius = 0;            ///< As for a `Segment`.
  bool loop = false;           ///< Whether the last point joins the first. The inside is hollow.

  friend bool operator==(const Chain&, const Chain&) = default;
};

/// A part of a circle's rim: a bowl, a hill or a bend in a rail. Both of its sides are solid, and a
/// circle goes round it with no loss. Its centre is the circle's. Only an obstacle can be one.
struct Arc {
  Vec2 center{};     ///< Of the circle.
  float radius = 1;  ///< Of the line along its middle.
  float from = 0;    ///< The angle of one end.
  /// That of the other, either way round. A turn or more from `from` makes a ring.
  float to = 2 * std::numbers::pi_v<float>;
  float thickness = 0;  ///< Half of it is on each side of that line. Its ends are round.

  friend constexpr bool operator==(const Arc&, const Arc&) = default;
};

/// An outline. Later releases may add alternatives.
using Shape = std::variant<Box, Segment, Disc, Polygon, Chain, Arc>;

/// An arc in pieces of at most a degree, counter-clockwise, for a renderer that has only lines.
Chain chain_of(const Arc& arc);

/// The pieces that Cairn cuts a polygon into, for a renderer that fills only convex shapes. Each
/// has up to eight points, counter-clockwise, and the polygon's radius.
Result<std::vector<Polygon>> convex_pieces(const Polygon& polygon);

}  // namespace cairn
