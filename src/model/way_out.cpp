// Finding the way out for a circle whose centre is inside the scenery.
#include <algorithm>
#include <array>
#include <limits>

#include "features.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Goes along a ray from the centre through the obstacles of one mass: all fixed, or all mobile.
struct Ray {
  Precise2 direction;
  double length = 0;  ///< So far. Infinite once it has proved to be blocked.
};

bool is_of_the_mass(const ObstacleRecord& obstacle, bool mobile) {
  return !obstacle.one_way && obstacle.contour().has_inside() && obstacle.is_mobile() == mobile;
}

/// How far the mass goes on from the end of a ray, through the one piece that lasts longest.
double further(const Scenery& scenery, const Viewer& viewer, const Ray& ray, bool mobile) {
  const double crack = tuning::negligible * viewer.radius;
  const Precise2 point = viewer.center + ray.direction * (ray.length + crack);
  double most = 0;
  scenery.for_each_solid(extent(Probe{point, {}, crack}), viewer.filter, [&](Surface surface) {
    const ObstacleRecord& obstacle = scenery[surface];
    if (!is_of_the_mass(obstacle, mobile)) return;
    const Frame frame = obstacle.frame_at(viewer.time);
    const Precise2 local = frame.to_local(point);
    obstacle.contour().for_each_run({local, {}, crack}, [&](Range run) {
      for (const std::uint32_t number : run.indices()) {
        const Convex piece = obstacle.contour().piece(number);
        if (!touches(piece, local, 0)) continue;
        // The way out is the way in from the other side.
        const double span = 4 * (length(piece.box.half_size) + piece.box.radius);
        const Precise2 way = unrotated(ray.direction, frame.turn) * span;
        const auto entrance = arrival({local + way, way * -1}, piece);
        most = std::max(most, crack + (entrance ? span * (1 - entrance->time) : 0));
      }
    });
  });
  return most;
}

/// Whether more of the mass leaves the circle no room beyond the end of a ray, as under a door.
bool is_cramped(const Scenery& scenery, const Viewer& viewer, const Ray& ray, bool mobile) {
  const double crack = tuning::negligible * viewer.radius;
  const double room = 2 * (1 - tuning::yield_depth) * viewer.radius;
  const Probe way{viewer.center + ray.direction * (ray.length + crack), ray.direction * room};
  bool cramped = false;
  scenery.for_each_solid(extent(way), viewer.filter, [&](Surface surface) {
    if (!is_of_the_mass(scenery[surface], mobile)) return;
    scenery[surface].sweep(way, viewer.time, viewer.time, {},
                           [&](const Arrival&) { cramped = true; });
  });
  return cramped;
}

/// Whether a wall or another obstacle is in the way, or leaves no room at its end.
bool is_blocked(const Scenery& scenery, const Viewer& viewer, const Ray& ray, bool mobile) {
  const Probe way{viewer.center, ray.direction * (ray.length + viewer.radius)};
  bool blocked = false;
  scenery.enclosure.for_each_wall(extent(way, 1, 1), [&](Side) { blocked = true; });
  scenery.for_each_solid(extent(way), viewer.filter, [&](Surface surface) {
    const ObstacleRecord& obstacle = scenery[surface];
    if (obstacle.one_way || is_of_the_mass(obstacle, mobile)) return;
    obstacle.sweep(way, viewer.time, viewer.time, {}, [&](const Arrival&) { blocked = true; });
  });
  return blocked;
}

}  // namespace

Clearance way_out(const Scenery& scenery, const Viewer& viewer, const Feature& around) {
  const ObstacleRecord& obstacle = scenery[around.surface];
  const Precise2 nearest = around.clearance.normal;
  std::array<Ray, 4> rays{
      {{nearest}, {perpendicular(nearest)}, {perpendicular(nearest) * -1}, {nearest * -1}}};

  // The shortest ray goes on first, so the first to come out is the shortest way.
  constexpr double never = std::numeric_limits<double>::infinity();
  for (std::uint32_t legs = 0; legs < tuning::most_hits; ++legs) {
    Ray& ray = *std::ranges::min_element(rays, {}, &Ray::length);
    if (ray.length == never) break;
    if (const double more = further(scenery, viewer, ray, obstacle.is_mobile()); more > 0) {
      ray.length += more;
    } else if (is_blocked(scenery, viewer, ray, obstacle.is_mobile()) ||
               is_cramped(scenery, viewer, ray, obstacle.is_mobile())) {
      ray.length = never;
    } else {
      return {-ray.length, ray.direction};
    }
  }
  return around.clearance;
}

}  // namespace cairn
