#include "sliding.hpp"

#include <algorithm>
#include <tuple>

#include "tuning.hpp"

namespace cairn {
namespace {

/// The nearest that the centre may come to fixed obstacles: no nearer than it is already, if that
/// is too near. Not positive if it is inside one.
double least_distance(const Scenery& scenery, const Viewer& viewer) {
  double least = (1 - tuning::yield_depth) * viewer.radius;
  Features features(scenery, viewer);
  features.add_obstacles(least);
  for (const Feature& feature : features.all()) {
    if (!scenery.is_driven(feature.surface) &&
        is_solid(scenery, viewer, feature.surface, feature.clearance)) {
      least = std::min(least, feature.clearance.distance);
    }
  }
  return least;
}

std::optional<Arrival> first_arrival(const Scenery& scenery, const Viewer& viewer,
                                     const Probe& probe) {
  const auto rank = [](const Arrival& arrival) {
    return std::tuple(arrival.time, arrival.clearance.normal.x, arrival.clearance.normal.y);
  };
  const double grazing = -1e-9 * length(probe.travel);
  std::optional<Arrival> first;
  scenery.for_each_solid(extent(probe), viewer.filter, [&](Surface surface) {
    if (scenery.is_driven(surface)) return;
    scenery[surface].sweep(probe, 0, 0, {}, [&](const Arrival& arrival) {
      if (dot(probe.travel, arrival.clearance.normal) < grazing &&
          (!first || rank(arrival) < rank(*first)) &&
          is_solid(scenery, viewer, surface, arrival.clearance)) {
        first = arrival;
      }
    });
  });
  return first;
}

}  // namespace

bool is_obstructed(const Scenery& scenery, const Viewer& viewer, Precise2 to) {
  return least_distance(scenery, viewer) < 0 ||
         first_arrival(scenery, viewer, {viewer.center, to - viewer.center, viewer.radius});
}

std::optional<Precise2> slide(const Scenery& scenery, const Viewer& viewer, Precise2 to,
                              FunctionRef<void(Precise2)> meet) {
  Probe probe{viewer.center, to - viewer.center, viewer.radius};
  if (probe.travel == Precise2{} || !scenery.solids().may_intersect(extent(probe))) return {};
  probe.radius = least_distance(scenery, viewer);
  if (probe.radius <= 0) return {};

  int slides = 0;
  for (; const auto arrival = first_arrival(scenery, viewer, probe); ++slides) {
    const Precise2 normal = arrival->clearance.normal;
    const Precise2 left = probe.travel * (1 - arrival->time);
    probe = {probe.at(arrival->time), slides < 2 ? left - normal * dot(left, normal) : Precise2{},
             probe.radius};
    meet(normal);
  }
  return slides == 0 ? std::nullopt : std::optional(probe.at(1));
}

Vec2 slide_inside_walls(const Scenery& scenery, Vec2 center, float radius, Filter filter) {
  const Vec2 inside = scenery.enclosure.confine(center, radius);
  const Viewer viewer{.center = precise(scenery.enclosure.confine(center, 0)),
                      .radius = radius,
                      .filter = filter,
                      .outside = true};
  const auto end = slide(scenery, viewer, precise(inside), [](Precise2) {});
  return end ? scenery.enclosure.confine(rounded(*end), 0) : inside;
}

}  // namespace cairn
