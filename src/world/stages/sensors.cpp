#include "stages/sensors.hpp"

#include <algorithm>
#include <utility>

#include "extent.hpp"
#include "sweep.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// A visitor has left once its centre is this many radii away.
constexpr float leaving_reach = 1 + tuning::touching_gap;

/// A sweep that ends with the centre within this many radii has found the sensor.
constexpr double meeting_reach = 1 + 1e-5;

/// How often, along one circle's path, a sweep that has run out of iterations is taken up again.
/// With fewer, a sensor that spins fast can skip a circle; with more, a circle that lies by its
/// pivot takes longer.
constexpr int most_resumptions = 32;

/// All that a piece has covered in the latest `seconds`.
Bounds swept_extent(const Surfaces& surfaces, Surface piece, double seconds) {
  const ObstacleRecord& owner = surfaces.owner(piece);
  const double swing = std::min(owner.swing_speed() * seconds, 2 * owner.reach);
  return grown(
      joined(extent(surfaces.outline(piece).box), extent(surfaces.outline(piece, -seconds).box)),
      static_cast<float>(swing));
}

}  // namespace

void Sensors::sense() {
  std::vector<Visit>& visits = contents_.sensed.visits;
  if (!surfaces_.has_sensors() && visits.empty()) return;
  list_restless();
  const bool was_lulled =
      std::exchange(lulled_, contents_.islands.sleeper_count() == circles_.size());
  if (was_lulled && lulled_ && contents_.islands.woken.empty() && restless_.empty() &&
      !has_lost_a_sensor()) {
    return;
  }

  sweep_restless();
  sweep_awake();
  for (const ObstacleId id : restless_) {
    surfaces_.for_each_piece(id, [&](Surface piece) { sweeps_.erase(piece); });
  }
  sightings_.settle(visits, events_.entered, events_.left,
                    [this](Visit visit) { return is_undisturbed(visit); });
}

// ---- What may have changed

bool Sensors::is_sensor(ObstacleId id) const {
  return surfaces_.slots().contains(id) && surfaces_.obstacle(id).sensor;
}

bool Sensors::has_lost_a_sensor() const {
  const std::vector<Visit>& visits = contents_.sensed.visits;
  for (auto visit = visits.begin(); visit != visits.end();
       visit = std::ranges::upper_bound(visit, visits.end(), visit->sensor, {}, &Visit::sensor)) {
    if (!is_sensor(visit->sensor)) return true;
  }
  return false;
}

bool Sensors::is_undisturbed(Visit visit) const {
  return circles_.slots.contains(visit.circle) && circles_.asleep(circles_.row(visit.circle)) &&
         !circles_.details[circles_.row(visit.circle)].consumed && is_sensor(visit.sensor) &&
         !std::ranges::binary_search(restless_, visit.sensor);
}

void Sensors::list_restless() {
  restless_.clear();
  for (const auto ids : {surfaces_.driven(), {contents_.sensed.new_sensors}}) {
    for (const ObstacleId id : ids) {
      if (is_sensor(id)) restless_.push_back(id);
    }
  }
  sort_distinct(restless_);
}

// ---- Sweeping

void Sensors::sweep_restless() {
  const double duration = contents_.settings.step_duration;
  for (const ObstacleId id : restless_) {
    surfaces_.for_each_piece(id, [&](Surface piece) {
      const Bounds sweep = swept_extent(surfaces_, piece, duration);
      sweeps_.set(piece, sweep);
      contents_.islands.index().find(sweep, found_);
      for (const std::uint32_t index : found_) {
        const std::uint32_t row = circles_.slots.row(index);
        path_ = {{-duration, circles_.positions[row]}, {0, circles_.positions[row]}};
        sight(row, piece);
      }
    });
  }
}

void Sensors::sweep_awake() {
  const Arena& arena = contents_.arena;
  const auto follow = [this](std::uint32_t row, Vec2 end) {
    lay_path(row, end);
    sweep_path(row);
  };
  list_bends();
  for (std::uint32_t body = 0; body < arena.circle_count; ++body) {
    const std::uint32_t row = arena.identities[body].row;
    if (arena.is_guest(body) || circles_.details[row].consumed) continue;
    follow(row, arena.bodies.form[body].anchor + arena.bodies.shift[body].offset);
  }
  // A consumed circle's body drifts on from where it ended.
  for (const Merge& merge : events_.merges) {
    follow(circles_.row(merge.first.id), merge.first.position);
    follow(circles_.row(merge.second.id), merge.second.position);
  }
  // These woke too late in the step to have moved.
  for (const CircleId id : contents_.islands.arrivals.circles) {
    follow(circles_.row(id), circles_.positions[circles_.row(id)]);
  }
  for (const Bend& bend : events_.bends) first_bend_[circles_.row(bend.circle)] = no_index;
}

/// Lists each circle's bends in order of time.
void Sensors::list_bends() {
  first_bend_.resize(circles_.size(), no_index);
  next_bend_.resize(events_.bends.size());
  for (std::uint32_t bend = size32(events_.bends); bend-- > 0;) {
    next_bend_[bend] = std::exchange(first_bend_[circles_.row(events_.bends[bend].circle)], bend);
  }
}

void Sensors::lay_path(std::uint32_t row, Vec2 end) {
  const double duration = contents_.settings.step_duration;
  const auto shown = [&](Vec2 exact) {
    return surfaces_.enclosure.confine(exact, circles_.radii[row]);
  };
  path_.clear();
  path_.push_back({-duration, shown(circles_.positions[row])});
  for (std::uint32_t at = first_bend_[row]; at != no_index; at = next_bend_[at]) {
    const Bend& bend = events_.bends[at];
    path_.push_back(
        {std::clamp(bend.time - duration, path_.back().delay, 0.0), shown(bend.position)});
  }
  path_.push_back({0, shown(end)});
}

void Sensors::sweep_path(std::uint32_t row) {
  const float reach = circles_.radii[row] * leaving_reach;
  Bounds sweep = around(path_.front().position, reach);
  for (const Waypoint& point : path_) sweep = joined(sweep, around(point.position, reach));

  for (const SpatialHash* index : {&surfaces_.sensor_index(), &std::as_const(sweeps_)}) {
    if (!index->may_intersect(sweep)) continue;
    index->find(sweep, found_);
    for (const Surface piece : found_) sight(row, piece);
  }
}

/// Compares a piece with a circle that took the path.
void Sensors::sight(std::uint32_t row, Surface piece) {
  if (!meets(circles_.traits[row].filter, surfaces_.owner(piece).filter)) return;
  const float radius = circles_.radii[row];
  const double distance =
      surfaces_.clearance(piece, precise(path_.back().position), radius).distance;
  bool met = distance <= radius;
  int resumptions = most_resumptions;
  for (std::size_t leg = 1; leg < path_.size() && !met; ++leg) {
    met = crosses(piece, path_[leg - 1], path_[leg], radius, resumptions);
  }
  sightings_.add({.pair = {std::get<ObstacleId>(surfaces_.party(piece)), circles_.id(row)},
                  .opens = met,
                  .holds = distance <= radius * leaving_reach && !circles_.details[row].consumed});
}

bool Sensors::crosses(Surface piece, Waypoint from, Waypoint to, float radius,
                      int& resumptions) const {
  Precise2 start = precise(from.position);
  double delay = from.delay;
  for (bool resumed = false;; resumed = true) {
    const Precise2 travel = precise(to.position) - start;
    const double seconds = to.delay - delay;
    const auto clearance_at = [&](double share) {
      return surfaces_.clearance(piece, start + travel * share, radius, delay + seconds * share);
    };
    if (clearance_at(0).distance <= radius * meeting_reach) return true;
    if (resumed && --resumptions < 0) return false;
    const auto [carried, swing] = surfaces_.course(piece, seconds, delay);
    const auto share = sweep_to_surface(clearance_at, travel - carried, swing, radius);
    if (!share) return false;
    start = start + travel * *share;
    delay += seconds * *share;
  }
}

}  // namespace cairn
