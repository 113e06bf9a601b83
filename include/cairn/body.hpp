// Rigid bodies of any shape.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cairn/circle.hpp"
#include "cairn/filter.hpp"
#include "cairn/math.hpp"
#include "cairn/shape.hpp"

namespace cairn {

/// The most parts that a body can have.
inline constexpr std::size_t max_parts = 1'000;

/// The most points that the polygons of one body can have together.
inline constexpr std::size_t max_body_points = 100'000;

/// One shape of a body. Parts may overlap, and then both have their full mass.
struct Part {
  Shape shape{};                       ///< In the body's own frame. It must have an area.
  std::optional<float> density{};      ///< The body's if not given.
  std::optional<Material> material{};  ///< Likewise.

  friend bool operator==(const Part&, const Part&) = default;
};

/// What a new body is like. Its mass, its centre and its inertia follow from its shapes.
struct BodyOptions {
  Vec2 position{};               ///< Of the origin of its own frame, which need not be its centre.
  std::optional<Shape> shape{};  ///< The short way to give one part.
  std::vector<Part> parts{};     ///< Either this or `shape` must be given.
  Vec2 velocity{};               ///< Of its centre of mass.
  float angle = 0;               ///< Of its own frame: radians, counter-clockwise.
  float spin = 0;                ///< Radians a second, counter-clockwise.
  float density = 1;             ///< Mass for each unit of area.
  int kind = 0;                  ///< As in `CircleOptions`.
  std::optional<Material> material{};  ///< The world's material if not given.
  Filter filter{};                     ///< What it collides with.
  std::uint64_t user = 0;              ///< Yours to define.
  float gravity_scale = 1;             ///< As in `CircleOptions`.
  float drag = 0;                      ///< As in `CircleOptions`.
  bool lock_rotation = false;          ///< As in `CircleOptions`.
  bool report_contacts = false;        ///< As in `CircleOptions`.
};

/// A copy of one body's state.
struct Body {
  BodyId id{};                   ///< Its handle.
  Vec2 position{};               ///< Of the origin of its own frame.
  std::vector<Part> parts{};     ///< A point p of one is now at `where(body, p)`.
  Vec2 center{};                 ///< Of mass, in the world.
  Vec2 velocity{};               ///< Of that centre.
  float angle = 0;               ///< Radians, from -π to π.
  float spin = 0;                ///< Radians a second, counter-clockwise.
  float density = 0;             ///< Of the parts that have none of their own.
  float mass = 0;                ///< Of all its parts.
  double inertia = 0;            ///< About its centre. The largest are beyond any float.
  int kind = 0;                  ///< As in `BodyOptions`.
  Material material{};           ///< Of the parts that have none of their own.
  bool asleep = false;           ///< If so, velocity and spin are zero and it does not move.
  Filter filter{};               ///< As in `BodyOptions`.
  std::uint64_t user = 0;        ///< As in `BodyOptions`.
  float gravity_scale = 1;       ///< As in `BodyOptions`.
  float drag = 0;                ///< As in `BodyOptions`.
  bool lock_rotation = false;    ///< As in `BodyOptions`.
  bool report_contacts = false;  ///< As in `BodyOptions`.
};

/// What would add a body as it is now. `World::change` takes the same.
BodyOptions options_of(Body body);

/// Where a point of a body's own frame is now.
inline Vec2 where(const Body& body, Vec2 point) {
  return body.position + point * cosine(body.angle) + perpendicular(point) * sine(body.angle);
}

}  // namespace cairn
