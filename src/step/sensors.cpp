#include "sensors.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace cairn {
namespace {

/// A visitor has left once its centre is this many radii away.
constexpr float leaving_reach = 1 + tuning::touching_gap;

bool is_sensor(const Scenery& scenery, ObstacleId id) {
  return scenery.slots().contains(id) && scenery[id].sensor;
}

/// The same as `sight`, for a shaped body.
Sightings<Visit>::Sighting sight_shaped(const Model& model, ObstacleId id, std::uint32_t row,
                                        std::span<const SensorSpace::Waypoint> path) {
  const Scenery& scenery = model.scenery;
  const Surface sensor = Surface::of(id);
  const auto body_at = [&](const SensorSpace::Waypoint& point) {
    return collider_of(model.set_of(row), model.member_of(row), precise(point.position), point.turn,
                       {});
  };
  const Collider last = body_at(path.back());
  const bool holds =
      is_near(last, scenery, sensor, path.back().time, tuning::touching_gap * last.size());
  bool met = holds && is_near(last, scenery, sensor, path.back().time, 0);
  for (std::size_t leg = 1; leg < path.size() && !met; ++leg) {
    const auto [time, from, turn] = path[leg - 1];
    const double duration = path[leg].time - time;
    if (duration <= 0) continue;
    Collider body = body_at(path[leg - 1]);
    body.flight.velocity = (precise(path[leg].position) - precise(from)) * (1 / duration);
    body.flight.spin = (path[leg].turn - turn) / (body.reach * duration);
    const auto note = [&](double, const Manifold&, double) {
      met = true;
      return Verdict::hit;
    };
    for_each_pair(body, scenery, sensor, time, tuning::negligible * body.size(), duration,
                  [&](const Hull& own, const Hull& other) {
                    if (met) return;
                    time_of_impact(own, body.flight, other, flight_of(scenery, sensor, time),
                                   duration, body.size(), note);
                  });
  }
  return {{id, model.bodies.id(row)}, met, holds};
}

/// Compares a sensor with a body that took the path.
void sight(const Model& model, ObstacleId id, std::uint32_t row, bool consumed,
           SensorSpace& space) {
  const ObstacleRecord& sensor = model.scenery[id];
  if (!meets(model.bodies[row].traits.filter, sensor.filter)) return;
  if (model.bodies.is_shaped(row)) {
    const auto [visit, met, holds] = sight_shaped(model, id, row, space.path);
    return space.sightings.add({visit, met, holds && !consumed});
  }
  const double radius = model.bodies.radii[row];
  const auto distance_at = [&](const SensorSpace::Waypoint& point) {
    return sensor.distance_from(precise(point.position), point.time, radius * leaving_reach);
  };
  const std::span path = space.path;
  const double distance = distance_at(path.back());
  bool met = distance <= radius || distance_at(path.front()) <= radius;
  for (std::size_t leg = 1; leg < path.size() && !met; ++leg) {
    const Probe probe{precise(path[leg - 1].position),
                      precise(path[leg].position) - precise(path[leg - 1].position), radius};
    sensor.sweep(probe, path[leg - 1].time, path[leg].time, {},
                 [&](const Arrival&) { met = true; });
  }
  space.sightings.add(
      {{id, model.bodies.id(row)}, met, distance <= radius * leaving_reach && !consumed});
}

void sweep_sleepers(const Model& model, ObstacleId id, SensorSpace& space) {
  const ObstacleRecord& sensor = model.scenery[id];
  model.islands.for_each_sleeper(sensor.swept, sensor.filter, [&](Place place) {
    const std::uint32_t row = model.islands.row_at(place);
    space.path = {{0, model.bodies.positions[row]},
                  {model.settings.step_duration, model.bodies.positions[row]}};
    sight(model, id, row, false, space);
  });
}

void sweep_body(const Model& model, std::uint32_t row, bool consumed, std::span<const Bend> bends,
                SensorSpace& space) {
  const float radius = model.bodies.radii[row];
  const bool is_shaped = model.bodies.is_shaped(row);
  const IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  const auto shown = [&](Vec2 exact) {
    return is_shaped ? exact : model.scenery.enclosure.confine(exact, radius);
  };
  std::vector<SensorSpace::Waypoint>& path = space.path;
  path.clear();
  path.push_back({0, shown(model.bodies.positions[row]),
                  is_shaped ? set.shaped.postures[member].turn_shown : 0});
  for (std::uint32_t at = space.first_bend[row]; at != no_index; at = space.next_bend[at]) {
    path.push_back({bends[at].time, shown(bends[at].position), bends[at].turn});
  }
  // A consumed body drifts on from where it ended.
  if (!consumed) {
    path.push_back({model.settings.step_duration, shown(rounded(model.position(row))),
                    set.bodies.shift[member].rim_turn});
  }

  Bounds box = around(path[0].position, radius * leaving_reach);
  for (const auto& point : path) box = joined(box, around(point.position, radius * leaving_reach));
  model.scenery.sensors().for_each(box, model.bodies[row].traits.filter, [&](std::uint32_t index) {
    sight(model, model.scenery.id(index), row, consumed, space);
  });
}

/// Whether a sensor may be within the fat discs of a set.
bool has_sensor_near(const Model& model, const IslandSet& set) {
  const RowGrid& grid = set.state == SetState::loose ? model.islands.loose_grid : set.grid;
  bool found = false;
  // A position that callers see can be a little outside its fat disc.
  const Bounds box = grown(grid.extent, grid.levels.back().largest_radius);
  model.scenery.sensors().search(box, grid.filter, [&](std::uint32_t) { return !(found = true); });
  return found;
}

void sweep_awake(const Model& model, const Batches& batches, const Referee& referee,
                 std::span<const Bend> bends, SensorSpace& space) {
  space.first_bend.resize(model.bodies.size(), no_index);
  space.next_bend.resize(bends.size());
  for (std::uint32_t at = size32(bends); at-- > 0;) {
    space.next_bend[at] = std::exchange(space.first_bend[bends[at].row], at);
  }

  const auto sweep = [&](std::uint32_t row) {
    sweep_body(model, row, referee.is_consumed(row), bends, space);
  };
  for (const Batch& batch : batches.all) {
    if (has_sensor_near(model, *batch.set)) {
      for (const Member& member : batch.set->members) sweep(member.row);
      continue;
    }
    // Only a body that has been outside its fat disc can have met one.
    for (const Band& band : batch.set->contacts.active_bands()) {
      for (const std::uint32_t body : band.restless) sweep(batch.row(body));
    }
    for (const std::uint32_t body : batch.strayed) sweep(batch.row(body));
  }
  for (const Bend& bend : bends) space.first_bend[bend.row] = no_index;
}

}  // namespace

void sense(const Model& model, const Batches& batches, const Referee& referee, SensorSpace& space,
           std::vector<Visit>& visits, EventLog& events) {
  const Scenery& scenery = model.scenery;
  if (scenery.sensors().empty() && visits.empty()) return;
  std::vector<ObstacleId>& restless = space.restless;
  restless.clear();
  for (const auto ids : {scenery.driven(), {model.sensed.new_sensors}}) {
    std::ranges::copy_if(ids, std::back_inserter(restless),
                         [&](ObstacleId id) { return is_sensor(scenery, id); });
  }
  if (batches.all.empty() && restless.empty() && !model.sensed.stale) return;

  sort_distinct(restless);
  for (const ObstacleId id : restless) sweep_sleepers(model, id, space);
  if (!scenery.sensors().empty()) sweep_awake(model, batches, referee, events.bends, space);
  space.sightings.settle(visits, events.entered, events.left, [&](Visit visit) {
    return !model.bodies.slots.contains(visit.circle) ||
           !model.is_asleep(model.bodies.row(visit.circle)) || !is_sensor(scenery, visit.sensor) ||
           std::ranges::binary_search(restless, visit.sensor);
  });
}

}  // namespace cairn
