#include "solid.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

#include "area.hpp"
#include "contour.hpp"
#include "outline.hpp"
#include "settings.hpp"

namespace cairn {
namespace {

/// A part that is thinner than this share of the whole is an ornament, and does not set the size.
constexpr double thinnest_share = 0.25;

/// A speck that has nearly all of a body's mass would let it spin at any speed.
constexpr double most_turning = 1e6;

/// Adds a part's hulls, and returns its area.
Area add_hulls(const Shape& shape, std::vector<Hull>& hulls) {
  if (const auto* polygon = std::get_if<Polygon>(&shape)) {
    const Outline outline = outline_of(polygon->points, polygon->radius);
    hulls.insert(hulls.end(), outline.pieces.begin(), outline.pieces.end());
    return area_of(outline.ring, polygon->radius);
  }
  const Hull& hull = hulls.emplace_back(hull_of(rounded_box_of(shape)));
  return area_of(hull.corners(), hull.radius);
}

Disc core_of(const Hull& hull) {
  Precise2 sum;
  for (const Precise2 corner : hull.corners()) sum = sum + corner;
  const Precise2 center = sum * (1.0 / hull.count);
  return {rounded(center),
          static_cast<float>(-clearance(ConvexHull(hull).convex(), center).distance)};
}

float to_float(double value) {
  return static_cast<float>(std::min<double>(value, std::numeric_limits<float>::max()));
}

}  // namespace

Solid::Solid(std::vector<Part> given, float body_density, const Material& body_material)
    : parts(std::move(given)), density(body_density), material(body_material) {
  std::vector<Hull> all;
  std::vector<Area> areas;
  Area whole;
  Precise2 moment;  // About the first part's centre, which is then a lone part's to the bit.
  double total_mass = 0;
  double thinnest = std::numeric_limits<double>::infinity();
  for (const Part& part : parts) {
    const std::size_t first = all.size();
    const Area area = areas.emplace_back(add_hulls(part.shape, all));
    for (Hull& hull : std::span(all).subspan(first)) {
      hull.part = static_cast<std::uint16_t>(finishes.size());
    }
    finishes.push_back(finish_of(part.material.value_or(material)));
    const double own_mass = area.size * part.density.value_or(density);
    total_mass += own_mass;
    moment = moment + (area.center - areas[0].center) * own_mass;
    whole.size += area.size;
    whole.perimeter += area.perimeter;
    thinnest = std::min(thinnest, 2 * area.size / area.perimeter);
  }
  center = areas[0].center + moment * (1 / total_mass);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Precise2 offset = areas[i].center - center;
    inertia += (areas[i].second_moment + areas[i].size * dot(offset, offset)) *
               parts[i].density.value_or(density);
  }

  core.radius = 0;
  for (const Hull& hull : all) {
    for (const Precise2 corner : hull.corners()) {
      arm = std::max(arm, to_float(length(corner - center)));
      reach = std::max(reach, to_float(length(corner - center) + hull.radius));
    }
    if (const Disc inside = core_of(hull); inside.radius > core.radius) core = inside;
  }
  size = to_float(std::max(thinnest, thinnest_share * 2 * whole.size / whole.perimeter));
  mass = to_float(total_mass);
  radius = to_float(std::sqrt(whole.size / std::numbers::pi));
  turning = to_float(std::min(most_turning, total_mass * reach * reach / inertia));
  finish = std::ranges::max(finishes, {}, &Finish::restitution);
  hulls = Compound(std::move(all));
  const Bounds box = extent_of(*this, {1, 0});
  const Hull rectangle = hull_of({.center = (precise(box.max) + precise(box.min)) * 0.5,
                                  .half_size = (precise(box.max) - precise(box.min)) * 0.5});
  envelope = is_convex() ? packed(hulls.all()[0], center) : packed(rectangle, {});
}

Bounds extent_of(const Solid& solid, Precise2 heading) {
  Bounds all{};
  for (const Hull& hull : solid.hulls.all()) {
    all = joined(all, extent(placed(hull, {solid.center, {}, heading})));
  }
  return all;
}

std::vector<Part> scaled(std::vector<Part> parts, double factor) {
  const auto scale = [&](auto&... points) { ((points = rounded(precise(points) * factor)), ...); };
  for (Part& part : parts) {
    if (auto* box = std::get_if<Box>(&part.shape)) scale(box->min, box->max);
    if (auto* segment = std::get_if<Segment>(&part.shape)) scale(segment->from, segment->to);
    if (auto* disc = std::get_if<Disc>(&part.shape)) scale(disc->center);
    if (auto* polygon = std::get_if<Polygon>(&part.shape)) {
      for (Vec2& point : polygon->points) scale(point);
    }
    std::visit([&](auto& shape) { shape.radius = to_float(shape.radius * factor); }, part.shape);
  }
  return parts;
}

}  // namespace cairn
