#include "stages/roster.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "extent.hpp"
#include "tuning.hpp"

namespace cairn {

void Roster::draw_up(const Settings& settings, const Enclosure& enclosure, Circles& circles,
                     Islands& islands, Arena& old, Arena& next) {
  admit_arrivals(enclosure, circles, islands, old);
  enlist_awake(settings, old.bodies, next);
  enlist_guests(circles, islands, old);
}

void Roster::admit_arrivals(const Enclosure& enclosure, Circles& circles, Islands& islands,
                            Arena& old) {
  placed_.clear();
  old.reserve(old.bodies.size() + size32(islands.arrivals.circles));
  for (const CircleId id : islands.arrivals.circles) {
    if (!circles.slots.contains(id)) continue;
    const std::uint32_t row = circles.row(id);
    const std::uint32_t body = old.admit(circles, row);
    old.bodies.motion[body].gravity_scale = circles.traits[row].gravity_scale;
    old.bodies.shift[body].leash = circles.radii[row];
    if (std::exchange(circles.details[row].placed, false)) {
      old.reseat(body, circles, enclosure);
      placed_.push_back(body);
    }
  }
  islands.arrivals.circles.clear();
}

void Roster::enlist_awake(const Settings& settings, const Bodies& bodies, Arena& next) {
  const float duration = settings.step_duration;
  const float gain = length(settings.gravity) * duration;
  float smallest_radius = std::numeric_limits<float>::max();
  float total_travel = 0;
  float total_mass = 0;
  std::uint32_t count = 0;
  resize_for_overwriting(entrants_, bodies.size());
  resize_for_overwriting(territories_, bodies.size());
  for (std::uint32_t body = 0; body < bodies.size(); ++body) {
    if (bodies.shift[body].leash == 0) continue;
    const auto [anchor, radius, inverse_mass] = bodies.form[body];
    const Motion& motion = bodies.motion[body];
    const float travel =
        (length(motion.velocity) + gain * std::abs(motion.gravity_scale)) * duration;
    const float leash =
        std::min(leash_skin * radius + leash_steps * travel, longest_leash * radius);
    entrants_[count] = {body, leash};
    territories_[count] = {anchor + bodies.shift[body].offset,
                           radius * (1 + tuning::touching_gap) + leash};
    ++count;
    smallest_radius = std::min(smallest_radius, radius);
    total_travel += travel / radius;
    total_mass += 1 / inverse_mass;
  }
  entrants_.resize(count);
  territories_.resize(count);
  next.smallest_radius = count == 0 ? 0 : smallest_radius;
  // In this order of arguments, a total that has overflowed into NaN gives way too.
  next.mean_travel =
      std::min(std::numeric_limits<float>::max(), total_travel) / static_cast<float>(count + 1);
  next.total_mass = total_mass;
}

void Roster::enlist_guests(Circles& circles, const Islands& islands, Arena& old) {
  guests_.clear();
  if (islands.sleeper_count() == 0) return;
  for (const Territory& territory : territories_) {
    islands.index().find(around(territory.center, territory.radius), found_);
    guests_.insert(guests_.end(), found_.begin(), found_.end());
  }
  sort_distinct(guests_);
  for (const std::uint32_t index : guests_) {
    const std::uint32_t body = old.admit(circles, circles.slots.row(index));
    entrants_.push_back({.old_body = body});
    territories_.push_back({old.bodies.form[body].anchor, old.bodies.form[body].radius});
  }
}

}  // namespace cairn
