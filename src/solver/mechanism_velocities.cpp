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

/// Joints break one at a time at first, since the others may hold once one has gone. Each time
/// takes a solution of the whole mechanism, so one more goes at once for so many that have gone in
/// a step.
constexpr std::uint32_t breaks_per_extra = 4;

}  // namespace

/// Also guesses the next velocities.
void Mechanism::take_latest(const BodyArrays& bodies) {
  Precise2 momentum;
  double twice_energy = 0;
  const double crawl = double{tuning::negligible} * around_.substep.rate;
  for (Limb& limb : std::span(limbs).first(limb_count())) {
    const Triple speed = limb.latest = limb.speed_of(bodies.motion[limb.body]);
    limb.guess = is_jolted_ ? speed : limb.speed_of(bodies.forecast[limb.body]);
    const double least = crawl * limb.size;
    momentum = momentum + linear(speed) * limb.mass[0];
    twice_energy += limb.mass[0] * (dot(linear(speed), linear(speed)) + least * least) +
                    limb.mass[2] * speed[2] * speed[2];
  }
  if (!around_.is_anchored) twice_energy -= dot(momentum, momentum) / around_.mass;
  // A chord is slower than its arc, and a swing borrows the difference.
  most_lent_ = tuning::longest_turn * tuning::longest_turn / 4 * (twice_energy / 2);
}

void Mechanism::find_velocities(const BodyArrays& bodies) {
  const Substep substep = around_.substep;
  const double rate = 1.0 / substep.duration;
  for (Limb& limb : std::span(limbs).first(limb_count())) {
    const Triple forecast = limb.speed_of(bodies.forecast[limb.body]);
    for (std::size_t i = 0; i < 3; ++i) limb.free[i] = forecast[i] - limb.given[i];
    const Precise2 heading = limb.placement.heading;
    if (turns_) limb.swing = (turned(heading, limb.guess[2] * substep.duration) - heading) * rate;
  }
  if (!is_wary_) {
    constraints_.for_each([&](auto& each) { each.aim(limbs[each.a], limbs[each.b], substep); });
    solve(false);
    work_ = idle_work();
    is_wary_ = lent_ + work_ > most_lent_;
    if (!is_wary_) return;
  }
  work_ = 0;
  constraints_.for_each([&](auto& each) { each.aim_straight(limbs[each.a], limbs[each.b]); });
  for (Limb& limb : limbs) limb.drift = {};
  solve(true);
}

/// Finds the changes from the guessed velocities.
void Mechanism::solve(bool is_straight) {
  const double kept = is_straight ? 0 : tuning::ballast_kept;
  for (int round = 1;; ++round) {
    for (std::size_t at = 0; at < limbs.size(); ++at) {
      const Limb& limb = limbs[at];
      for (std::size_t i = 0; i < 3; ++i) {
        changes_[at][i] = limb.mass[i] * (limb.free[i] - limb.guess[i]) + limb.drift[i];
      }
      changes_[at][2] += limb.ballast * (limb.latest[2] * kept - limb.guess[2]);
    }
    for (const Support& support : supports) stop_at(support, limbs[support.limb].guess, 1);
    answer();
    if (!revise(round)) return;
    // A pull would otherwise go along a chain of ropes by one in each round.
    if (round == 2) std::ranges::for_each(constraints_.guides, &Guide::take_up_rope);
    factor();
  }
}

/// The energy that the latest answer adds, but for that of motors and springs.
double Mechanism::idle_work() {
  const auto twice_mean = [&](std::uint32_t at) {
    const Limb& limb = limbs[at];
    const auto part = [&](std::size_t i) {
      return limb.latest[i] + (limb.guess[i] + changes_[at][i]);
    };
    return Triple{part(0), part(1), part(2)};
  };
  double twice = 0;
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    const Limb& limb = limbs[at];
    const auto part = [&](std::size_t i) {
      return limb.mass[i] * (limb.guess[i] + changes_[at][i] - limb.free[i]) * twice_mean(at)[i];
    };
    twice += part(0) + part(1) + part(2);
  }
  for (const Guide& each : constraints_.guides) {
    twice -= each.work(twice_mean(each.a), twice_mean(each.b));
  }
  for (const Twist& each : constraints_.twists) {
    twice -= each.work(twice_mean(each.a), twice_mean(each.b));
  }
  return twice / 2;
}

std::span<const Triple> Mechanism::answer() {
  constraints_.for_each([&](auto& each) { each.push(changes_[each.a], changes_[each.b]); });
  return pass_on();
}

/// Sets the impulses that go with the changes. Returns whether any showed a wrong choice.
bool Mechanism::revise(int round) {
  const Round rules{round, least_overrun * around_.substep.rate};
  bool changed = false;
  constraints_.for_each(
      [&](auto& each) { changed |= each.revise(changes_[each.a], changes_[each.b], rules); });
  return changed;
}

void Mechanism::find_overloaded() {
  overloaded_.clear();
  if (!can_break_) return;
  for (std::uint32_t tie = 0; tie < ties.size(); ++tie) {
    const double share = ties[tie].bearable_share(around_.substep.step_duration);
    if (share < 1) overloaded_.emplace_back(share, tie);
  }
  heap_sort(overloaded_);
  overloaded_.resize(std::min(size32(overloaded_), 1 + broken_ / breaks_per_extra));
}

/// Solves again for each group that breaks. Returns whether any did.
bool Mechanism::break_overloaded(const BodyArrays& bodies) {
  const std::uint32_t before = broken_;
  for (find_overloaded(); !overloaded_.empty(); find_overloaded()) {
    for (const auto& [share, tie] : overloaded_) ties[tie].give_way(share);
    broken_ += size32(overloaded_);
    factor();
    find_velocities(bodies);
  }
  if (broken_ == before) return false;
  for (Tie& tie : ties) {
    if (tie.is_broken) tie.let_go();
  }
  return true;
}

/// Whether the latest answer is so near its guess that a better guess would change nothing.
bool Mechanism::was_well_guessed() const {
  const double jolt = double{tuning::jolt_travel} * around_.substep.rate;
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    const auto [x, y, spin] = changes_[at];
    if (!(std::abs(x) + std::abs(y) + std::abs(spin) * limbs[at].radius <= jolt * limbs[at].size)) {
      return false;
    }
  }
  return true;
}

/// Whether the forecast is still the one that it gave.
bool Mechanism::is_untouched(const BodyArrays& bodies) const {
  return std::ranges::all_of(std::span(limbs).first(limb_count()), [&](const Limb& limb) {
    const Forecast& forecast = bodies.forecast[limb.body];
    return forecast.velocity == rounded(linear(limb.guess)) &&
           (!turns_ || forecast.rim_speed == static_cast<float>(limb.guess[2] * limb.radius));
  });
}

/// They are also the next guess. Returns whether they are far from the forecast.
bool Mechanism::give_velocities(const BodyArrays& bodies) {
  const float jolt = tuning::jolt_travel * around_.substep.rate;
  bool is_far = false;
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    Limb& limb = limbs[at];
    for (std::size_t i = 0; i < 3; ++i) limb.guess[i] += changes_[at][i];
    Forecast& forecast = bodies.forecast[limb.body];
    const Jolt now{rounded(linear(limb.guess)),
                   turns_ ? static_cast<float>(limb.guess[2] * limb.radius) : forecast.rim_speed};
    const Vec2 change = now.velocity - forecast.velocity;
    is_far |=
        std::abs(change.x) + std::abs(change.y) + std::abs(now.rim_speed - forecast.rim_speed) >
        jolt * limb.size;
    forecast.velocity = now.velocity;
    forecast.rim_speed = now.rim_speed;

    // With the rounding counted as given, none of it builds up.
    const Triple speed = limb.speed_of(now);
    for (std::size_t i = 0; i < 3; ++i) limb.given[i] = speed[i] - limb.free[i];
  }
  return is_far;
}

/// Adds the impulse that takes away a share of a limb's speed into a support.
void Mechanism::stop_at(const Support& support, const Triple& speed, double share) {
  const auto& [at, way] = support;
  const double closing = way[0] * speed[0] + way[1] * speed[1] + way[2] * speed[2];
  for (std::size_t i = 0; i < 3; ++i) {
    changes_[at][i] -= way[i] * (support_weight_ * closing * share);
  }
}

void Mechanism::steady(const BodyArrays& bodies, double interval) {
  // One that woke late in the step may have had no substep.
  if (!is_filled_ && measure().is_stale) relinearise();
  const double share = interval / (interval + tuning::settling_time);
  support_weight_ = around_.stiffness;
  fill_matrix();
  no_impulses();
  bool turns = turns_;
  for (const Support& support : supports) {
    const Limb& limb = limbs[support.limb];
    stop_at(support, limb.speed_of(bodies.motion[limb.body]), share);
    turns = turns || support.way[2] != 0;
  }
  supports.clear();
  matrix_.factor(turns);
  pass_on();
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    Motion& motion = bodies.motion[limbs[at].body];
    motion.velocity += rounded({changes_[at][0], changes_[at][1]});
    motion.rim_speed += static_cast<float>(changes_[at][2] * limbs[at].radius);
  }
}

void Mechanism::begin_hit(const BodyArrays& bodies, float remaining, double mass, double momentum) {
  take_placements(bodies, remaining);
  measure();
  relinearise();
  for (Limb& limb : std::span(limbs).first(limb_count())) {
    limb.ballast = 0;
    limb.guess =
        limb.speed_of(Jolt{path_of(bodies, limb.body, around_.substep.rate).velocity(remaining),
                           bodies.motion[limb.body].rim_speed});
  }
  const Blow blow{momentum, around_.extent, std::clamp(mass / around_.mass, 1.0, most_firming_)};
  constraints_.for_each([&](auto& each) {
    each.aim_straight(limbs[each.a], limbs[each.b]);
    each.brace(blow);
  });
  is_jolted_ = is_braced_ = true;
  factor();
}

bool Mechanism::revise_hit(int round) {
  if (!revise(round)) return false;
  factor();
  return true;
}

double Mechanism::bearable_share() {
  find_overloaded();
  return overloaded_.empty() ? 1 : overloaded_[0].first;
}

void Mechanism::end_hit(double share) {
  if (!overloaded_.empty() && overloaded_[0].first == share) {
    for (const auto& [own_share, tie] : overloaded_) {
      ties[tie].give_way(0);
      ties[tie].let_go();
    }
    broken_ += size32(overloaded_);
  }
  constraints_.for_each([&](auto& each) { each.count(share); });
}

}  // namespace cairn
