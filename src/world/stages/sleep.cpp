#include "stages/sleep.hpp"

#include <algorithm>
#include <cmath>

#include "angles.hpp"
#include "cairn/rules.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// How far a resting circle may wander, in its radii. Lower, and deep piles are slow to sleep;
/// higher, and a slow roll is stopped short.
constexpr float wander_limit = 0.005F;

/// An acceleration is steady once it has kept its direction for this many seconds. Shorter, and a
/// pile's ringing counts; longer than the timer, and a ball sleeps at the top of its roll.
constexpr float steady_time = 0.2F;

/// Accelerations under this share of gravity are rounding. It is also the gentlest slope, in
/// radians, on which a ball is sure to keep rolling.
constexpr float negligible_acceleration = 2e-4F;

/// An island stays awake while a contact lifts faster than this many smallest radii a second, which
/// may be too little for a large circle's timer. Lower delays sleep; higher leaves overlap behind.
constexpr float negligible_lifting_speed = 0.02F;

/// Steps needed for a duration, forgiving the rounding of the step's.
std::uint16_t steps_in(float seconds, float step_duration) {
  return static_cast<std::uint16_t>(std::ceil(seconds / step_duration - 0.01F));
}

}  // namespace

void Sleep::sleep_quiet_islands(std::span<const Tether> tethers) {
  if (!settings_.sleep || !run_timers()) return;
  join_by_contacts();
  join_by_links(tethers);
  const Pace& pace = contents_.pace;
  for (std::uint32_t body = 0; body < arena_.circle_count; ++body) {
    Node& root = nodes_[root_of(body)];
    if (!root.ready || !(root.borne || root.still)) continue;
    if (root.island == no_index) root.island = islands_.open(pace.substeps());
    islands_.add(root.island, circles_, arena_.identities[body].row);
    arena_.retire(body, circles_);
    events_.slept.push_back(arena_.identities[body].id);
  }
  if (!events_.slept.empty()) store_contacts(pace.substep_duration());
}

/// Returns whether any circle is ready to sleep.
bool Sleep::run_timers() {
  nodes_.resize(arena_.circle_count);
  bool any_ready = false;
  for (std::uint32_t body = 0; body < arena_.circle_count; ++body) {
    const std::uint32_t row = arena_.identities[body].row;
    const Motion& motion = arena_.bodies.motion[body];
    const bool still = is_still(row, motion);
    nodes_[body] = {.parent = body,
                    .ready = !arena_.is_guest(body) && run_timer(row, motion, still) &&
                             !circles_.details[row].consumed,
                    .still = still};
    any_ready = any_ready || nodes_[body].ready;
  }
  return any_ready;
}

bool Sleep::is_still(std::uint32_t row, const Motion& motion) const {
  if (settings_.gravity * motion.gravity_scale != Vec2{}) return false;
  // Under drag, a circle has speed / drag left to travel.
  const float slow = circles_.traits[row].drag * wander_limit * circles_.radii[row];
  return std::abs(motion.velocity.x) + std::abs(motion.velocity.y) + std::abs(motion.rim_speed) <=
         slow;
}

bool Sleep::run_timer(std::uint32_t row, const Motion& motion, bool still) {
  RestWatch& watch = circles_.watches[row];
  const float duration = settings_.step_duration;
  const Vec2 velocity = motion.velocity;
  const float radius = circles_.radii[row];

  const Vec2 change = velocity - watch.velocity;
  const Vec2 negligible =
      settings_.gravity * (motion.gravity_scale * negligible_acceleration * duration);
  const bool steady = !still && dot(change, watch.velocity_change) > dot(negligible, negligible);
  const std::uint16_t steady_limit = steps_in(steady_time, duration);
  watch.steady_steps = steady ? std::min<std::uint16_t>(watch.steady_steps + 1, steady_limit) : 0;
  watch.velocity = velocity;
  watch.velocity_change = change;

  // Looking a step ahead catches a circle that was hit too late in this one to have moved.
  const Vec2 wander = circles_.positions[row] - watch.position + velocity * duration;
  const float rim_wander = std::abs(wrapped(circles_.angles[row] - watch.angle)) * radius +
                           std::abs(motion.rim_speed) * duration;
  const float limit = wander_limit * radius;
  const std::uint16_t timer_limit = steps_in(SettleRule{}.sleep_duration, duration);
  const bool wandered = dot(wander, wander) > limit * limit || rim_wander > limit;
  // A full timer is measured afresh now and then. Otherwise the slowest creep would restart it in
  // the end, and among many circles one would always have just restarted.
  if (wandered || ++watch.resting_steps == 2 * timer_limit) {
    watch.position = circles_.positions[row];
    watch.angle = circles_.angles[row];
    watch.resting_steps = wandered ? 0 : timer_limit;
  }
  return watch.resting_steps >= timer_limit && watch.steady_steps < steady_limit;
}

bool Sleep::touches(std::uint32_t contact) const {
  const Contacts& contacts = arena_.contacts;
  return contacts.is_loaded(contact) ||
         contacts.at(&BatchNotes::gap, contact) <
             tuning::touching_gap * contacts.at(&BatchNotes::radius, contact);
}

void Sleep::join_by_contacts() {
  const float negligible_lift =
      negligible_lifting_speed * arena_.smallest_radius * settings_.step_duration;
  for (const auto [a, b, contact] : arena_.contacts.edges) {
    if (arena_.is_guest(a) || !touches(contact)) continue;
    const std::uint32_t root = root_of(a);
    Node& island = nodes_[root];
    if (arena_.contacts.at(&BatchNotes::lift, contact) > negligible_lift) island.ready = false;
    if (arena_.is_ghost(b)) {
      const Surface surface = arena_.ghosts[b - arena_.first_ghost].surface;
      if (contents_.surfaces.is_driven(surface)) island.ready = false;
      island.borne = island.borne || arena_.contacts.is_loaded(contact);
      continue;
    }
    // Circles that pass through each other do not lean on each other; a consumed one was leant on.
    const bool consumed = circles_.details[arena_.identities[a].row].consumed ||
                          circles_.details[arena_.identities[b].row].consumed;
    if (arena_.is_guest(b) || !(consumed || arena_.contacts.is_on(contact))) continue;
    join(root, b);
  }
}

void Sleep::join_by_links(std::span<const Tether> tethers) {
  for (const Tether& tether : tethers) {
    const std::uint32_t root = root_of(tether.a);
    if (tether.winding != 0) nodes_[root].ready = false;
    if (tether.b != no_index) {
      join(root, tether.b);
    } else if (tether.tie->tension != 0) {
      nodes_[root].borne = true;
    }
  }
}

void Sleep::join(std::uint32_t root, std::uint32_t body) {
  Node& island = nodes_[root];
  Node& other = nodes_[root_of(body)];
  island.ready = island.ready && other.ready;
  island.borne = island.borne || other.borne;
  island.still = island.still && other.still;
  other.parent = root;
}

void Sleep::store_contacts(float substep_duration) {
  for (const auto [a, b, contact] : arena_.contacts.edges) {
    const std::uint32_t island = nodes_[root_of(a)].island;
    if (island == no_index || !touches(contact)) continue;
    SleepingContact stored{.circle = arena_.identities[a].id,
                           .other = arena_.identities[b].id,
                           .memory = arena_.contacts.recall(contact).scaled(1 / substep_duration)};
    if (arena_.is_ghost(b)) {
      stored.surface = arena_.ghosts[b - arena_.first_ghost].surface;
      stored.generation = arena_.ghosts[b - arena_.first_ghost].generation;
    }
    islands_.add(island, stored);
  }
}

}  // namespace cairn
