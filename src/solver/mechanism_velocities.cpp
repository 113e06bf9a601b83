// A mechanism's answer to its bodies' velocities: in a substep, in a hit, and at rest.
#include <algorithm>
#include <cmath>

#include "mechanism.hpp"
#include "paths.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Of its scale in a substep: less is rounding, and engages nothing.
constexpr double least_overrun = 1e-6;

/// After so many rounds nothing is let go any more, so that they cannot go in circles.
constexpr int free_rounds = 8;
constexpr int most_rounds = 12;

/// Each takes a solution of the whole mechanism.
constexpr int single_breaks = 8;

}  // namespace

/// Also guesses the next velocities, for `measure_bends`.
void Mechanism::take_latest(const BodyArrays& bodies) {
  Precise2 momentum;
  double twice_energy = 0;
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    const Limb& limb = limbs[at];
    const Triple& speed = latest_[at] = limb.speed_of(bodies.motion[limb.body]);
    speeds_[at] = is_jolted_ ? speed : limb.speed_of(bodies.forecast[limb.body]);
    const double crawl = double{tuning::negligible} * limb.size * substep_.rate;
    twice_energy += limb.mass[0] * crawl * crawl;
    momentum = momentum + Precise2{speed[0], speed[1]} * limb.mass[0];
    for (std::size_t i = 0; i < 3; ++i) twice_energy += limb.mass[i] * speed[i] * speed[i];
  }
  if (!around_.is_anchored) twice_energy -= dot(momentum, momentum) / around_.mass;
  // A chord is slower than its arc, and a swing borrows the difference.
  most_lent_ = tuning::longest_turn * tuning::longest_turn / 4 * (twice_energy / 2);
}

void Mechanism::measure_bends() {
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    Triple speed = speeds_[at];
    if (!turns_ || limbs[at].turning == 0) speed[2] = 0;
    ahead_[at] = limbs[at].placement.moved(speed, substep_.duration);
  }
  for (Tie& tie : ties) {
    const std::array<Coordinate, 3> read = tie.read(ahead_[tie.a], ahead_[tie.b]);
    for (std::size_t i = 0; i < 2; ++i) {
      Freedom& freedom = tie.all[i];
      freedom.bend = (read[i].value - freedom.coordinate.value) / substep_.duration -
                     freedom.coordinate.change(speeds_[tie.a], speeds_[tie.b]);
    }
  }
}

void Mechanism::find_velocities(const BodyArrays& bodies) {
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    const Limb& limb = limbs[at];
    const Forecast& forecast = bodies.forecast[limb.body];
    free_[at] = limb.speed_of(forecast);
    for (std::size_t i = 0; i < 3; ++i) free_[at][i] -= limb.given[i];
  }
  if (!is_wary_) {
    measure_bends();
    solve(tuning::ballast_kept);
    work_ = idle_work();
    is_wary_ = lent_ + work_ > most_lent_;
    if (!is_wary_) return;
  }
  work_ = 0;
  for (Tie& tie : ties) {
    for (Freedom& freedom : tie.freedoms()) freedom.bend = 0;
  }
  solve(0);
}

void Mechanism::solve(double ballast_kept) {
  for (Tie& tie : ties) {
    if (tie.measure != Measure::distance) continue;
    Freedom& across = tie.all[1];
    across.soft.base = across.soft.weight * ballast_kept *
                       across.coordinate.change(latest_[tie.a], latest_[tie.b]);
  }
  for (int round = 1;; ++round) {
    no_impulses();
    for (std::uint32_t at = 0; at < limb_count(); ++at) {
      changes_[at][2] =
          (masses_[at][2] - limbs[at].mass[2]) * (latest_[at][2] * ballast_kept - free_[at][2]);
    }
    answer();
    if (!revise(round)) return;
    // A pull would otherwise go along a chain of ropes by one in each round.
    for (Tie& tie : std::span(ties).first(round == 2 ? ties.size() : 0)) tie.take_up_rope();
    factor();
  }
}

/// The energy that the latest answer adds, but for that of motors and springs.
double Mechanism::idle_work() const {
  double twice = 0;
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    for (std::size_t i = 0; i < 3; ++i) {
      twice += limbs[at].mass[i] * changes_[at][i] * (latest_[at][i] + speeds_[at][i]);
    }
  }
  for (const Tie& tie : ties) {
    for (const Freedom& freedom : tie.freedoms()) {
      const double impulse =
          freedom.drive.impulse + (freedom.soft.stiffness != 0 ? freedom.soft.impulse : 0);
      if (impulse == 0) continue;
      twice -= impulse * (freedom.coordinate.change(latest_[tie.a], latest_[tie.b]) +
                          freedom.coordinate.change(speeds_[tie.a], speeds_[tie.b]));
    }
  }
  return twice / 2;
}

std::span<const Triple> Mechanism::answer() {
  for (Tie& tie : ties) {
    for (Freedom& freedom : tie.freedoms()) {
      push(tie, freedom, freedom.answer(freedom.coordinate.change(free_[tie.a], free_[tie.b])));
    }
  }
  pass_on();
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    for (std::size_t i = 0; i < 3; ++i) speeds_[at][i] = free_[at][i] + changes_[at][i];
  }
  return changes_;
}

/// Sets the impulses that go with the speeds. Returns whether any showed a wrong choice.
bool Mechanism::revise(int round) {
  bool changed = false;
  for (Tie& tie : ties) {
    for (Freedom& freedom : tie.freedoms()) {
      const double speed = freedom.coordinate.change(speeds_[tie.a], speeds_[tie.b]);
      freedom.answer(speed);
      if (round >= most_rounds) continue;
      const double margin = least_overrun * freedom.scale * substep_.rate;
      if (freedom.engage(speed, margin) || (round < free_rounds && freedom.release())) {
        changed = true;
      }
    }
    changed = (round < most_rounds && tie.limit_grip(round + 1 == most_rounds)) || changed;
  }
  return changed;
}

Tie& Mechanism::weakest() {
  return *std::ranges::min_element(
      ties, {}, [&](const Tie& tie) { return tie.bearable_share(substep_.step_duration); });
}

/// One at a time at first, since the others may hold once it has gone. Returns whether any broke.
bool Mechanism::break_overloaded(int round) {
  bool any = false;
  for (Tie& tie : round <= single_breaks ? std::span(&weakest(), 1) : std::span(ties)) {
    const double share = tie.bearable_share(substep_.step_duration);
    if (share < 1) tie.give_way(share);
    any = any || share < 1;
  }
  return any;
}

/// Returns whether they are far from the forecast.
bool Mechanism::give_velocities(const BodyArrays& bodies) {
  bool is_far = false;
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    Limb& limb = limbs[at];
    Forecast& forecast = bodies.forecast[limb.body];
    const Forecast before = forecast;
    forecast.velocity = rounded({speeds_[at][0], speeds_[at][1]});
    if (turns_) forecast.rim_speed = static_cast<float>(speeds_[at][2] * limb.radius);
    const Vec2 change = forecast.velocity - before.velocity;
    const float surprise =
        std::abs(change.x) + std::abs(change.y) + std::abs(forecast.rim_speed - before.rim_speed);
    is_far = is_far || surprise > tuning::jolt_travel * limb.size * substep_.rate;

    // With the rounding counted as given, none of it builds up.
    limb.given = limb.speed_of(forecast);
    for (std::size_t i = 0; i < 3; ++i) limb.given[i] -= free_[at][i];
  }
  return is_far;
}

void Mechanism::steady(const BodyArrays& bodies) {
  const double share = substep_.step_duration / (substep_.step_duration + tuning::settling_time);
  fill_matrix();
  no_impulses();
  bool turns = turns_;
  for (const auto& [at, way] : supports) {
    const Triple speed = limbs[at].speed_of(bodies.motion[limbs[at].body]);
    const double closing = way[0] * speed[0] + way[1] * speed[1] + way[2] * speed[2];
    for (std::size_t i = 0; i < 3; ++i) {
      changes_[at][i] -= way[i] * (around_.stiffness * closing * share);
    }
    matrix_.add(at, around_.stiffness, way);
    turns = turns || way[2] != 0;
  }
  matrix_.factor(turns);
  pass_on();
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    Motion& motion = bodies.motion[limbs[at].body];
    motion.velocity += rounded({changes_[at][0], changes_[at][1]});
    motion.rim_speed += static_cast<float>(changes_[at][2] * limbs[at].radius);
  }
}

void Mechanism::begin_hit(const BodyArrays& bodies, float remaining, double mass, double momentum) {
  is_jolted_ = true;
  take_placements(bodies, remaining);
  measure();
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    const std::uint32_t body = limbs[at].body;
    masses_[at] = limbs[at].mass;
    free_[at] = limbs[at].speed_of(Jolt{path_of(bodies, body, substep_.rate).velocity(remaining),
                                        bodies.motion[body].rim_speed});
  }
  for (Tie& tie : ties) {
    tie.aim_for_hit(free_[tie.a], free_[tie.b], tuning::ample * momentum, around_.extent,
                    std::clamp(mass / around_.mass, 1.0, most_firming_));
  }
  factor();
}

bool Mechanism::revise_hit(int round) {
  if (!revise(round)) return false;
  factor();
  return true;
}

double Mechanism::bearable_share() {
  return can_break_ ? weakest().bearable_share(substep_.step_duration) : 1;
}

void Mechanism::end_hit(double share) {
  if (share < 1 && bearable_share() == share) weakest().snap();
  for (Tie& tie : ties) tie.given.add(tie.impulse(), share);
}

}  // namespace cairn
