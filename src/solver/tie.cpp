#include "tie.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tuning.hpp"

namespace cairn {
namespace {

using Ranges = std::array<std::array<double, 2>, 3>;

constexpr std::size_t angle = 2;

/// Of its limit. Rounding leaves the impulse of a drive that slips on either side of that.
constexpr double short_of_slipping = 0.999;

/// Of its pull: a grab whose strength is this much of it is as soft as it should be.
constexpr double near_enough = 0.98;

/// The coordinate on which limits and a spring act.
std::size_t limited(const JointPlan& plan) { return plan.kind == JointKind::hinge ? angle : 0; }

std::size_t motored(const JointPlan& plan) { return plan.kind == JointKind::slider ? 0 : angle; }

Ranges ranges_of(const JointPlan& plan, Measure measure) {
  constexpr std::array<double, 2> fixed{0, 0};
  constexpr std::array<double, 2> free{-unlimited, unlimited};
  const std::array<double, 2> given =
      plan.limits ? std::array<double, 2>{plan.limits->low, plan.limits->high} : free;
  switch (plan.kind) {
    case JointKind::rod:
    case JointKind::rope:
      if (measure == Measure::point) return {fixed, fixed, free};
      return {{{plan.kind == JointKind::rod ? plan.length : -unlimited, plan.length}, free, free}};
    case JointKind::hinge:
      return {fixed, fixed, given};
    case JointKind::slider:
      return {given, fixed, fixed};
    case JointKind::weld:
      return {fixed, fixed, fixed};
    case JointKind::wheel:
      return {given, fixed, free};
    default:
      return {free, free, free};
  }
}

double beyond(const std::array<double, 2>& range, double value) {
  return value - std::clamp(value, range[0], range[1]);
}

/// The mass that a coordinate moves if its own joint's fixed ones hold and nothing else does. Each
/// of those is taken out of the rest in turn, as Gram and Schmidt do.
double mass_along(std::size_t which, const Tie& tie, const TieEnd& a, const TieEnd& b) {
  std::array<Triple, 3> response{};  // J M⁻¹ Jᵀ
  for (std::size_t i = 0; i < 3; ++i) {
    const Triple at_a = tie.all[i].coordinate.at_a();
    const Triple at_b = tie.all[i].coordinate.at_b();
    Triple of_a;
    Triple of_b;
    for (std::size_t k = 0; k < 3; ++k) {
      of_a[k] = at_a[k] * a.inverse_mass[k];
      of_b[k] = at_b[k] * b.inverse_mass[k];
    }
    for (std::size_t j = 0; j < 3; ++j) response[i][j] = tie.all[j].coordinate.change(of_a, of_b);
  }
  for (std::size_t k = 0; k < 3; ++k) {
    const Triple row = response[k];
    if (k == which || tie.ranges[k][0] != tie.ranges[k][1] || !(row[k] > 0)) continue;
    for (std::size_t i = 0; i < 3; ++i) {
      for (std::size_t j = 0; j < 3; ++j) response[i][j] -= row[i] * row[j] / row[k];
    }
  }
  return response[which][which] > 0 ? 1 / response[which][which] : 0;
}

/// A force that lifts all that is near against its springs, and brings it to a speed in a time,
/// several times over.
double ample_force(const Surroundings& around, double speed, double time) {
  const auto [mass, gravity, springing] = around.burden;
  return tuning::ample * (mass * (gravity + speed / time) + springing);
}

Freedom::Drive drive_of(const Motor& motor, bool turns, const Surroundings& around,
                        Substep substep) {
  const double lever = turns ? around.extent : 1;
  const double ample = lever * ample_force(around, std::abs(motor.speed) * lever, substep.duration);
  const double strength = motor.strength ? *motor.strength : motor.speed == 0 ? unlimited : ample;
  return {motor.speed, -strength * substep.duration, strength * substep.duration};
}

}  // namespace

Measure measure_of(const JointPlan& plan, double size) {
  if (plan.has_axis()) return Measure::axis;
  const bool has_direction =
      plan.kind == JointKind::spring || (plan.is_link() && plan.length > tuning::pin_length * size);
  return has_direction ? Measure::distance : Measure::point;
}

float rate_for(const JointPlan& plan, const TieEnd& a, const TieEnd& b) {
  const bool has_b = b.inverse_mass[0] != 0;
  const double size = std::min(a.size, b.size);
  const Measure measure = measure_of(plan, size);
  const bool swings = !plan.is_link() || plan.kind == JointKind::spring;
  double turning = plan.spring && swings ? angular_frequency(*plan.spring) : 0;

  // A point that is all but at the centre may spin as fast as it likes.
  const double driven =
      plan.motor && !plan.motor->strength && motored(plan) == angle ? plan.motor->speed : 0;
  const auto add_arm = [&](const TieEnd& end, double arm) {
    const double spin = std::max(std::abs(end.speed[2]), std::abs(driven));
    turning = std::max(turning, spin * std::sqrt(std::min(arm / size, 1.0)));
  };
  add_arm(a, length(plan.arms[0]));
  if (has_b && measure != Measure::axis) add_arm(b, length(plan.arms[1]));
  if (measure == Measure::axis) turning = std::max(turning, std::abs(b.speed[2]));
  if (measure == Measure::distance && plan.kind != JointKind::spring) {
    const auto [along, across, turn] = coordinates_of(plan, measure, a.placement, b.placement);
    turning = std::max(turning, std::abs(across.change(a.speed, b.speed)) /
                                    std::max<double>(along.value, plan.length));
  }
  return static_cast<float>(std::min<double>(tuning::highest_rate, turning / tuning::longest_turn));
}

void Tie::begin_step(const TieEnd& of_a, const TieEnd& of_b, const Surroundings& around,
                     Substep substep) {
  const JointPlan& plan = state->plan;
  const double size = std::min(of_a.size, of_b.size);
  measure = measure_of(plan, size);
  ranges = ranges_of(plan, measure);
  count = plan.is_link() ? 2 : 3;
  drives = {};
  stiffnesses_ = {around.stiffness, around.stiffness, around.turning_stiffness};
  offset = plan.is_link() ? 0
                          : state->turn_between(of_a.placement.angle, of_b.placement.angle) -
                                (of_a.placement.angle - of_b.placement.angle);
  const std::array<Coordinate, 3> now = read(of_a.placement, of_b.placement);
  for (std::size_t i = 0; i < 3; ++i) {
    all[i] = {.coordinate = now[i], .scale = i == angle ? 1 : std::max<double>(size, plan.length)};
  }

  if (plan.kind == JointKind::grab) return reach_for_target(of_a, around, substep);
  if (plan.motor) {
    motor_start_ = now[motored(plan)].value;
    drives[motored(plan)] = drive_of(*plan.motor, motored(plan) == angle, around, substep);
  }
  if (plan.spring && !plan.is_link()) {
    const double mass = mass_along(limited(plan), *this, of_a, of_b) * substep.duration;
    const double frequency = angular_frequency(*plan.spring);
    spring_lever_ = limited(plan) == angle ? of_a.reach : 1;
    all[limited(plan)].soft = {.stiffness = frequency * frequency * mass,
                               .damping = 2 * plan.spring->damping * frequency * mass};
  }
  for (std::size_t i = 0; i < count; ++i) wind(i, of_a, of_b, around, substep);
}

/// Slack is taken in by a drive of limited force, while the hold keeps it from growing again.
void Tie::wind(std::size_t which, const TieEnd& of_a, const TieEnd& of_b,
               const Surroundings& around, Substep substep) {
  Freedom& freedom = all[which];
  double& slack = state->memory.slack[which];
  // Lengths that were rounded cannot all be met in a loop, and must not strain it.
  const bool forgives = state->plan.is_link() && around.has_loops;
  const double enough =
      tuning::negligible * freedom.scale * (state->plan.is_link() && !forgives ? 0.005 : 0.5);
  const double error = beyond(ranges[which], freedom.coordinate.value);
  if (std::abs(slack) > enough || std::abs(error - slack) > tuning::yield_stretch * freedom.scale) {
    slack = error;
  }
  if (std::abs(slack) <= enough) {
    if (!forgives) slack = 0;
    freedom.hold = {ranges[which][0] + slack, ranges[which][1] + slack};
    return;
  }

  const double lever = which == angle ? around.extent : 1;
  const double unit =
      which == angle ? 1 : std::max(freedom.scale, std::min(of_a.reach, of_b.reach));
  const double fastest = tuning::fastest_winding * std::max(unit, std::abs(slack) / 4);
  double force = lever * ample_force(around, fastest * lever, tuning::winding_time);
  if (measure == Measure::distance && slack > 0) {
    const double whirl = all[1].coordinate.change(of_a.speed, of_b.speed);
    force += tuning::ample * around.mass * whirl * whirl / freedom.coordinate.value;
  }
  const double speed =
      std::min(std::abs(slack) / std::max(tuning::winding_time, substep.step_duration), fastest);
  const bool only_pulls = state->plan.kind == JointKind::rope && measure == Measure::distance;
  const double pull = force * substep.duration;
  drives[which] = slack > 0 ? Freedom::Drive{-speed, -pull, only_pulls ? 0 : unlimited}
                            : Freedom::Drive{speed, -unlimited, pull};
  drives[which].winds = true;
}

/// It goes no faster than it could stop from, with half of its strength. It brakes its body's
/// turning, as fingers would.
void Tie::reach_for_target(const TieEnd& of_a, const Surroundings& around, Substep substep) {
  const double ample =
      tuning::grab_strength * around.mass *
      (around.burden.gravity + of_a.reach / (tuning::winding_time * tuning::winding_time));
  const std::optional<Motor>& motor = state->plan.motor;
  const double strength = motor && motor->strength ? *motor->strength : ample;
  if (strength == 0) return;
  const double distance = length(Precise2{all[0].coordinate.value, all[1].coordinate.value});
  homing_rate_ =
      std::min<double>(1 / std::max(tuning::grab_time, substep.step_duration),
                       distance > 0 ? std::sqrt(strength / around.mass / distance) : unlimited);
  grip = strength * substep.duration;
  drives[0] = drives[1] = {0, -unlimited, unlimited};
  const Precise2 arm = state->plan.arms[0];
  if (of_a.inverse_mass[2] == 0) return;
  const double inertia = 1 / of_a.inverse_mass[2] + dot(arm, arm) / of_a.inverse_mass[0];
  const double damping = inertia * substep.duration / tuning::settling_time;
  const double most = grip * of_a.reach;
  const double spin = std::abs(of_a.speed[2]);
  all[angle].soft.damping = damping * spin > most ? most / spin : damping;
}

void Tie::take(const std::array<Coordinate, 3>& read, Substep substep) {
  const JointMemory& memory = state->memory;
  latest_try_ = {};
  for (std::size_t i = 0; i < count; ++i) {
    auto& [coordinate, stiffness, scale, bend, hold, drive, soft] = all[i];
    coordinate = read[i];
    stiffness = stiffnesses_[i];
    drive = drives[i];
    if (grip > 0) drive.speed = -coordinate.value * homing_rate_;
    const double value = coordinate.value;
    if (drive.winds) {
      hold.low = std::min(ranges[i][0], value);
      hold.high = std::max(ranges[i][1], value);
    }
    const double near = tuning::negligible * scale;
    const double far = near / 1000;
    const bool is_low = value < hold.low + (memory.holding[i] > 0 ? near : -far);
    const bool is_high = value > hold.high - (memory.holding[i] < 0 ? near : -far);
    hold.end = hold.is_fixed() || is_high ? End::high : is_low ? End::low : End::neither;

    const double latest = memory.driving[i] * substep.duration;
    drive.end = latest <= drive.least * short_of_slipping  ? End::low
                : latest >= drive.most * short_of_slipping ? End::high
                                                           : End::neither;
    soft.weight = soft.damping;
  }
}

double Tie::error(std::size_t which, double value, Substep substep) const {
  const Freedom& freedom = all[which];
  if (!freedom.hold.is_engaged() || freedom.drive.winds) return 0;
  const double give = double{substep.duration} * substep.duration / freedom.stiffness;
  const double error =
      value - (freedom.hold.end == End::low ? freedom.hold.low : freedom.hold.high);
  return error + state->memory.holding[which] * give;
}

void Tie::aim(Substep substep) {
  for (std::size_t i = 0; i < count; ++i) {
    auto& [coordinate, stiffness, scale, bend, hold, drive, soft] = all[i];
    const double value = coordinate.value;
    hold.least_speed = hold.is_fixed() ? 0 : std::min(hold.low - value, 0.0) * substep.rate;
    hold.most_speed = hold.is_fixed() ? 0 : std::max(hold.high - value, 0.0) * substep.rate;

    // A load is remembered only as far as a real stretch bears it out. So a chain that is pulled
    // straight carries its weight, and yet no stress stays locked in a redundant joint.
    const double stretch = value - std::clamp(value, hold.low, hold.high);
    const double latest = state->memory.holding[i] * substep.duration;
    hold.base = std::clamp(-stretch * stiffness * substep.rate, std::min(latest, 0.0),
                           std::max(latest, 0.0));
    soft.base = -soft.stiffness * value;
  }
}

void Tie::aim_for_hit(const Triple& of_a, const Triple& of_b, double reserve, double lever,
                      double firmer) {
  const std::optional<Motor>& motor = state->plan.motor;
  for (std::size_t i = 0; i < count; ++i) {
    auto& [coordinate, stiffness, scale, bend, hold, drive, soft] = all[i];
    const double near = tuning::negligible * scale;
    hold.least_speed = hold.is_fixed() || coordinate.value < hold.low + near ? 0 : -unlimited;
    hold.most_speed = hold.is_fixed() || coordinate.value > hold.high - near ? 0 : unlimited;
    if (grip == 0) stiffness *= firmer;
    hold.base = bend = soft.base = soft.weight = 0;
    if (drive.least == drive.most) continue;
    if (motor && !motor->strength && grip == 0 && !drive.winds) {
      drive.least = -(drive.most += reserve * (i == angle ? lever : 1));
    }
    drive.speed = coordinate.change(of_a, of_b);
    drive.end = End::neither;
  }
}

void Tie::take_up_rope() {
  auto& [coordinate, stiffness, scale, bend, hold, drive, soft] = all[0];
  if (measure == Measure::distance && coordinate.value > hold.high - tuning::negligible * scale) {
    hold.end = End::high;
  }
}

/// Only scaling its impulse down would spend it all on a direction in which the body cannot go. So
/// it is made a softer damper, alike in all directions, until it pulls with its strength. 1 / pull
/// is nearly linear in the softness (Moré and Sorensen, 1983), so the secant needs few tries.
bool Tie::limit_grip(bool is_last_try) {
  if (grip == 0 || !all[0].drive.is_engaged()) return false;
  const double pull = length(Precise2{all[0].drive.impulse, all[1].drive.impulse});
  if (!(pull > grip)) return false;
  const Try now{1 / all[0].stiffness, grip / pull};
  const Try before = std::exchange(latest_try_, now);
  if (is_last_try || now.share > near_enough || !(now.share > before.share)) {
    for (std::size_t i = 0; i < 2; ++i) {
      Freedom::Drive& drive = all[i].drive;
      drive.least = drive.most = drive.impulse * now.share;
      drive.end = End::low;
    }
    return true;
  }
  const double slope = (now.softness - before.softness) / (now.share - before.share);
  all[0].stiffness = all[1].stiffness = 1 / (now.softness + slope * (1 - now.share));
  return true;
}

JointLoad Tie::impulse() const {
  if (count == 0) return {};
  const Precise2 along = all[0].coordinate.direction * all[0].impulse();
  if (measure == Measure::distance) return {along, 0, -all[0].impulse()};
  const Precise2 force = along + all[1].coordinate.direction * all[1].impulse();
  if (state->plan.is_link()) return {force, 0, length(force)};
  return {force, all[angle].impulse()};
}

double Tie::bearable_share(float step_duration) const {
  const JointPlan& plan = state->plan;
  if (is_broken || (!plan.break_force && !plan.break_torque)) return 1;
  JointLoad sum = given;
  sum.add(impulse(), 1);
  const auto share = [&](double before, double after, std::optional<float> most) {
    const double limit = most ? double{*most} * step_duration : unlimited;
    return after > limit ? (before < limit ? (limit - before) / (after - before) : 0) : 1;
  };
  return std::min(share(length(given.force), length(sum.force), plan.break_force),
                  share(std::abs(given.torque), std::abs(sum.torque), plan.break_torque));
}

void Tie::give_way(double share) {
  given.add(impulse(), 1);
  is_broken = true;
  grip = 0;
  for (Freedom& freedom : freedoms()) {
    const double most = std::abs(freedom.impulse()) * share;
    freedom.drive = {0, -most, most, freedom.impulse() < 0 ? End::low : End::high};
    freedom.hold = {};
    freedom.soft = {};
  }
}

void Tie::snap() {
  given.add(impulse(), 1);
  is_broken = true;
  count = 0;
}

void Tie::end_substep(Substep substep) {
  if (is_broken) count = 0;
  given.add(impulse(), 1);
  JointMemory& memory = state->memory;
  memory.jammed = false;
  const Freedom::Soft& spring = all[limited(state->plan)].soft;
  memory.springing = spring.stiffness != 0 ? spring.base * substep.rate / spring_lever_ : 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Freedom::Drive& drive = all[i].drive;
    memory.holding[i] = all[i].hold.impulse * substep.rate;
    memory.driving[i] = drive.impulse * substep.rate;
    memory.jammed = memory.jammed || (drive.winds && !drive.is_engaged() && drive.impulse != 0);
  }
}

void Tie::end_step(const Placement& of_a, const Placement& of_b, float step_duration) {
  JointMemory& memory = state->memory;
  if (!state->plan.is_link()) memory.turn = of_a.angle - of_b.angle + offset;
  const std::optional<Motor>& motor = state->plan.motor;
  const std::size_t driven = motored(state->plan);
  // A motor that has come to a limit of its own joint has only finished.
  if (motor && !motor->strength && grip == 0 && memory.holding[driven] == 0) {
    const double made = read(of_a, of_b)[driven].value - motor_start_;
    const double due = double{motor->speed} * step_duration;
    memory.jammed =
        memory.jammed || (std::abs(due) > tuning::shut_gap * all[driven].scale && made / due < 0.5);
  }
  memory.load = {};
  memory.load.add(given, 1.0 / step_duration);
}

double Tie::shove(double lever) const {
  const JointMemory& memory = state->memory;
  if (grip > 0) return length(memory.load.force);
  double force = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if (memory.holding[i] == 0) force += std::abs(memory.driving[i]) / (i == angle ? lever : 1);
  }
  return force;
}

bool Tie::is_busy() const {
  if (is_broken) return true;
  for (std::size_t i = 0; i < count && grip == 0; ++i) {
    const Freedom& freedom = all[i];
    const Freedom::Drive& drive = drives[i];
    const double holding = state->memory.holding[i];
    const bool winds = !state->memory.jammed &&
                       std::abs(state->memory.slack[i]) > tuning::negligible / 2 * freedom.scale;
    if (drive.winds ? winds : drive.speed != 0 && drive.most > 0 && holding * drive.speed >= 0) {
      return true;
    }
  }
  return false;
}

}  // namespace cairn
