#include "collider.hpp"

#include <algorithm>

namespace cairn {
namespace {

/// A body's way as seen from something that moves, and does not turn, with the sag of its parabola.
Probe way_of(const Collider& body, const Flight& other, double within, double duration) {
  const Precise2 gain = (body.flight.acceleration - other.acceleration) * duration;
  return {body.center(), (body.flight.velocity - other.velocity + gain * 0.5) * duration,
          body.reach + within + (std::abs(gain.x) + std::abs(gain.y)) * duration / 8};
}

/// How far turning moves the outline, which is never more than across it.
double swing_of(double spin, double arm, double duration) {
  return arm * std::min(std::abs(spin) * duration, 2.0);
}

/// Visits a's hulls that may come near a hull of something that flies so.
void pair_with(const Collider& a, const Hull& other, const Frame& frame, const Probe& way,
               double duration, HullPairs visit) {
  if (a.solid == nullptr) return visit(hull_of(disc_at({}, a.reach)), other);
  if (a.is_convex()) return visit(a.solid->hulls.all()[0], other);
  const double within =
      way.radius - a.reach + length(way.travel) + swing_of(a.flight.spin, a.arm(), duration);
  a.for_each_hull(placed(other, frame), within, [&](const Hull& own) { visit(own, other); });
}

/// As much of what lies beyond a wall as a body could come to.
Hull wall_near(const Enclosure& enclosure, Side side, const Probe& way) {
  const auto [distance, normal, flat] = enclosure.clearance(side, way.from, 0);
  const double half = 4 * (way.radius + length(way.travel) + std::abs(distance));
  return hull_of({.center = way.from - normal * (distance + half), .half_size = {half, half}});
}

}  // namespace

void Collider::for_each_hull(const Hull& other, double within,
                             FunctionRef<void(const Hull&)> visit) const {
  const ConvexHull shape(other);
  solid->hulls.search(
      [&](Bounds box) {
        const Precise2 half = (precise(box.max) - precise(box.min)) * 0.5;
        const Precise2 center = flight.start.to_world(precise(box.min) + half);
        return clearance(shape.convex(), center).distance <= length(half) + within;
      },
      visit);
}

Collider collider_of(const IslandSet& set, std::uint32_t member) {
  return collider_of(set, member, set.bodies.position(member), set.bodies.shift[member].rim_turn,
                     set.bodies.motion[member].velocity);
}

Collider collider_of(const IslandSet& set, std::uint32_t member, Precise2 position, double rim_turn,
                     Vec2 velocity) {
  const float reach = set.bodies.form[member].radius;
  const double spin = double{set.bodies.motion[member].rim_speed} / reach;
  if (!set.is_shaped(member)) {
    return {
        nullptr, reach, &set.bodies.finish[member], {{{}, position}, precise(velocity), {}, spin}};
  }
  const Solid& solid = *set.shaped.postures[member].solid;
  return {&solid,
          reach,
          solid.finishes.data(),
          {{solid.center, position, set.heading(member, rim_turn)}, precise(velocity), {}, spin}};
}

Flight flight_of(const Scenery& scenery, Surface surface, double time) {
  if (surface.is_wall()) return {};
  const ObstacleRecord& obstacle = scenery[surface];
  return {obstacle.frame_at(time), precise(obstacle.velocity), {}, obstacle.spin};
}

std::optional<Chord> chord_for(const Collider& body, const Scenery& scenery, Surface surface,
                               Precise2 normal, double time, Substep substep) {
  if (surface.is_wall()) return std::nullopt;
  return scenery[surface].chord_for({body.center(), body.flight.velocity, body.size(), body.arm()},
                                    normal, time, substep.duration);
}

void for_each_pair(const Collider& a, const Collider& b, double within, double duration,
                   HullPairs visit) {
  Probe way = way_of(a, b.flight, within, duration);
  way.radius += swing_of(b.flight.spin, b.arm(), duration);
  b.for_each_hull(
      way, [&](const Hull& hull) { pair_with(a, hull, b.flight.start, way, duration, visit); });
}

void for_each_pair(const Collider& a, const Scenery& scenery, Surface surface, double time,
                   double within, double duration, HullPairs visit) {
  const Flight flight = flight_of(scenery, surface, time);
  Probe way = way_of(a, flight, within, duration);
  if (surface.is_wall()) {
    return pair_with(a, wall_near(scenery.enclosure, surface.side(), way), {}, way, duration,
                     visit);
  }
  const ObstacleRecord& obstacle = scenery[surface];
  if (flight.spin != 0) {
    const double farthest =
        length(way.from - flight.start.position) + length(way.travel) + way.radius;
    way.radius += swing_of(flight.spin, std::min(obstacle.figure->arm, farthest), duration);
  }
  obstacle.contour().for_each_hull(flight.start.to_local(way), a.size(), [&](const Hull& hull) {
    pair_with(a, hull, flight.start, way, duration, visit);
  });
}

void list_surfaces(const Collider& body, Filter filter, const Scenery& scenery, double within,
                   double duration, std::vector<Surface>& found) {
  const Bounds box = extent(way_of(body, {}, within, duration));
  found.clear();
  scenery.enclosure.for_each_wall(box, [&](Side side) { found.push_back(Surface::of(side)); });
  scenery.for_each_solid(box, filter, [&](Surface surface) { found.push_back(surface); });
  if (found.size() > 1) {
    heap_sort(found, [&](Surface surface) { return scenery.rank(surface); });
  }
}

bool is_near(const Collider& body, const Scenery& scenery, Surface surface, double time,
             double within) {
  const Frame frame = flight_of(scenery, surface, time).start;
  bool near = false;
  for_each_pair(body, scenery, surface, time, within, 0, [&](const Hull& own, const Hull& other) {
    near = near ||
           separating_axis(placed(own, body.flight.start), placed(other, frame), body.size()).gap <=
               within;
  });
  return near;
}

}  // namespace cairn
