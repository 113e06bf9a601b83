// The shape and the mass of a body that is no circle.
#pragma once

#include <memory>
#include <vector>

#include "bodies.hpp"
#include "cairn/body.hpp"
#include "compound.hpp"
#include "packed_hull.hpp"

namespace cairn {

/// It never changes, so it is shared by all copies of a world, and by bodies that are alike. Points
/// are in the body's own frame.
struct Solid {
  /// Takes parts that have been validated. Its own numbers may still be out of range.
  Solid(std::vector<Part> given, float body_density, const Material& body_material);

  [[nodiscard]] bool is_convex() const { return hulls.all().size() == 1; }

  Compound hulls;
  PackedHull envelope;  ///< From its centre: its only hull, or else the rectangle around it.
  Precise2 center;      ///< Of mass.
  /// Twice the area over the perimeter, of its thinnest part that matters: a disc's radius, half a
  /// square's side or a plank's thickness. It is to a body what the radius is to a circle.
  float size = 0;
  float reach = 0;  ///< From the centre to its farthest point. The solver takes this as its radius.
  float arm = 0;    ///< The most that turning by a radian moves its outline.
  float turning = 0;  ///< Mass × reach² / inertia.
  float mass = 0;
  float radius = 0;  ///< Of a disc of the same area.
  double inertia = 0;
  Disc core;                     ///< Wholly inside it.
  std::vector<Finish> finishes;  ///< Of each part.
  Finish finish;                 ///< The bounciest of those.

  std::vector<Part> parts;
  float density;
  Material material;
};

using SharedSolid = std::shared_ptr<const Solid>;

/// The rectangle around a solid, about its centre, when it has this heading.
Bounds extent_of(const Solid& solid, Precise2 heading);

/// The parts, scaled about the origin.
std::vector<Part> scaled(std::vector<Part> parts, double factor);

}  // namespace cairn
