#include "tie.hpp"

#include <algorithm>
#include <cmath>

#include "tuning.hpp"

namespace cairn {
namespace {

using Ranges = std::array<std::array<double, 2>, 3>;

constexpr std::size_t angle = 2;

/// The coordinate on which limits and a spring act.
std::size_t limited(const JointPlan& plan) { return plan.kind == JointKind::hinge ? angle : 0; }

std::size_t motored(const JointPlan& plan) { return plan.kind == JointKind::slider ? 0 : angle; }

/// How a kind is measured, where its smaller body has this size.
Measure measure_of(const JointPlan& plan, double size) {
  if (plan.has_axis()) return Measure::axis;
  const bool has_direction =
      plan.kind == JointKind::spring || (plan.is_link() && plan.length > tuning::pin_length * size);
  return has_direction ? Measure::distance : Measure::point;
}

Measure measure_of(const JointPlan& plan, const Limb& a, const Limb& b) {
  return measure_of(plan, std::min(a.size, b.size));
}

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

bool has_say_in_angle(const JointPlan& plan) {
  if (plan.kind == JointKind::hinge) return plan.limits || plan.motor || plan.spring;
  return plan.kind == JointKind::wheel ? plan.motor.has_value() : !plan.is_link();
}

/// The mass that a coordinate moves if its own joint's fixed ones hold and nothing else does. Each
/// of those is taken out of the rest in turn, as Gram and Schmidt do.
double mass_along(std::size_t which, const JointPlan& plan, const Limb& a, const Limb& b) {
  const Measure measure = measure_of(plan, a, b);
  const std::array<Coordinate, 3> rows = coordinates_of(plan, measure, a.placement, b.placement);
  const Ranges ranges = ranges_of(plan, measure);
  std::array<Triple, 3> response{};  // J M⁻¹ Jᵀ
  for (std::size_t i = 0; i < 3; ++i) {
    Triple of_a = rows[i].at_a();
    Triple of_b = rows[i].at_b();
    for (std::size_t k = 0; k < 3; ++k) {
      of_a[k] *= a.inverse_mass[k];
      of_b[k] *= b.inverse_mass[k];
    }
    for (std::size_t j = 0; j < 3; ++j) response[i][j] = rows[j].change(of_a, of_b);
  }
  for (std::size_t k = 0; k < 3; ++k) {
    const Triple row = response[k];
    if (k == which || ranges[k][0] != ranges[k][1] || !(row[k] > 0)) continue;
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

void set_motor(Freedom& freedom, const Motor& motor, double lever, const Surroundings& around) {
  const double duration = around.substep.duration;
  const double strength =
      motor.strength     ? *motor.strength
      : motor.speed == 0 ? unlimited
                         : lever * ample_force(around, std::abs(motor.speed) * lever, duration);
  freedom.setting.speed = motor.speed;
  freedom.setting.least = -(freedom.setting.most = strength * duration);
  freedom.drive.is_ample = !motor.strength;
}

/// Brings a coordinate's slack up to date, and returns whether it is enough to be wound in.
bool has_slack(JointState& joint, std::size_t which, double error, double scale,
               const Surroundings& around) {
  double& slack = joint.memory.slack[which];
  // Lengths that were rounded cannot all be met in a loop, and must not strain it.
  const bool forgives = joint.plan.is_link() && around.has_loops;
  const double enough =
      tuning::negligible * scale * (joint.plan.is_link() && !forgives ? 0.005 : 0.5);
  if (std::abs(slack) > enough || std::abs(error - slack) > tuning::yield_stretch * scale) {
    slack = error;
  }
  if (std::abs(slack) > enough) return true;
  if (!forgives) slack = 0;
  return false;
}

/// Slack is taken in by a drive of limited force, while the hold keeps it from growing again.
void wind(const JointState& joint, Freedom& freedom, std::size_t which, const Limb& of_a,
          const Limb& of_b, const Surroundings& around) {
  const JointPlan& plan = joint.plan;
  const double slack = joint.memory.slack[which];
  const bool is_distance = measure_of(plan, of_a, of_b) == Measure::distance;
  const double lever = which == angle ? around.extent : 1;
  const double unit =
      which == angle ? 1 : std::max<double>(freedom.scale, std::min(of_a.radius, of_b.radius));
  const double fastest = tuning::fastest_winding * std::max(unit, std::abs(slack) / 4);
  double force = lever * ample_force(around, fastest * lever, tuning::winding_time);
  if (is_distance && slack > 0) {
    const double whirl =
        coordinates_of(plan, Measure::distance, of_a.placement, of_b.placement)[1].change(
            of_a.latest, of_b.latest);
    force += tuning::ample * around.mass * whirl * whirl / freedom.value;
  }
  const double speed = std::min(
      std::abs(slack) / std::max(tuning::winding_time, around.substep.step_duration), fastest);
  const bool only_pulls = plan.kind == JointKind::rope && is_distance;
  const double pull = force * around.substep.duration;
  Freedom::Setting& setting = freedom.setting;
  setting.speed = slack > 0 ? -speed : speed;
  setting.least = slack > 0 ? -pull : -unlimited;
  setting.most = slack < 0 ? pull : only_pulls ? 0 : unlimited;
  freedom.drive.winds = true;
  freedom.drive.is_ample = false;
}

}  // namespace

float rate_for(const JointPlan& plan, const TieEnd& a, const TieEnd& b) {
  const double size = std::min(a.size, b.size);
  const Measure measure = measure_of(plan, size);
  const bool swings = !plan.is_link() || plan.kind == JointKind::spring;
  double turning = plan.spring && swings ? angular_frequency(*plan.spring) : 0;

  // A point that is all but at the centre may spin as fast as it likes.
  const double driven =
      plan.motor && !plan.motor->strength && motored(plan) == angle ? plan.motor->speed : 0;
  const auto add_arm = [&](const TieEnd& end, Precise2 arm) {
    const double spin = std::max(std::abs(end.speed[2]), std::abs(driven));
    const bool is_long = dot(arm, arm) >= size * size;
    turning = std::max(turning, is_long ? spin : spin * std::sqrt(length(arm) / size));
  };
  add_arm(a, plan.arms[0]);
  if (b.size != unlimited && measure != Measure::axis) add_arm(b, plan.arms[1]);
  if (measure == Measure::axis) turning = std::max(turning, std::abs(b.speed[2]));
  if (measure == Measure::distance && plan.kind != JointKind::spring) {
    const auto [along, across, turn] = coordinates_of(plan, measure, a.placement, b.placement);
    turning = std::max(turning, std::abs(across.change(a.speed, b.speed)) /
                                    std::max<double>(along.value, plan.length));
  }
  return static_cast<float>(std::min<double>(tuning::highest_rate, turning / tuning::longest_turn));
}

// ---- The start of a step

void Tie::begin_step(std::uint32_t number, Limb& of_a, Limb& of_b, const Surroundings& around,
                     Constraints& constraints) {
  const auto& [plan, memory] = *state;
  constraints_ = &constraints;
  of_a.ballast = memory.ballast[0];
  of_b.ballast = memory.ballast[1];
  const double difference = of_a.placement.angle - of_b.placement.angle;
  if (!plan.is_link()) {
    offset_ = state->turn_between(of_a.placement.angle, of_b.placement.angle) - difference;
  }

  const Between place{a, b, number};
  if (!add_pivot(place, of_a, of_b, around)) add_guide(place, of_a, of_b, around);
  if (has_say_in_angle(plan)) add_twist(place, of_a, of_b, around);
  if (plan.kind == JointKind::grab) reach_for_target(of_a, around);
}

/// Returns whether a pivot will do.
bool Tie::add_pivot(Between place, const Limb& of_a, const Limb& of_b, const Surroundings& around) {
  const auto& [plan, memory] = *state;
  if ((plan.kind != JointKind::hinge && plan.kind != JointKind::weld) || plan.can_break()) {
    return false;
  }
  const float scale = std::min(of_a.size, of_b.size);
  const Precise2 gap =
      of_a.placement.point_at(plan.arms[0]) - of_b.placement.point_at(plan.arms[1]);
  if (has_slack(*state, 0, gap.x, scale, around) || has_slack(*state, 1, gap.y, scale, around)) {
    return false;
  }

  pivot_ = size32(constraints_->pivots);
  Pivot& pivot = constraints_->pivots.emplace_back(place);
  pivot.scale = scale;
  pivot.points = plan.arms;
  pivot.levers = memory.jacobian.levers;
  pivot.stiffness = pivot.set_stiffness = around.stiffness;
  pivot.latest = linear(memory.holding) * around.substep.duration;
  pivot.given = memory.load.force * around.missed;
  return true;
}

void Tie::add_guide(Between place, const Limb& of_a, const Limb& of_b, const Surroundings& around) {
  const auto& [plan, memory] = *state;
  guide_ = size32(constraints_->guides);
  Guide& guide = constraints_->guides.emplace_back(place);
  guide.kind = measure_of(plan, of_a, of_b);
  guide.plan = &plan;
  guide.jacobian = memory.jacobian;
  guide.ballast = guide.kind == Measure::distance ? memory.ballast[2] : 0;
  guide.given.add({memory.load.force, 0, memory.load.tension}, around.missed);
  const auto read = coordinates_of(plan, guide.kind, of_a.placement, of_b.placement);
  for (std::size_t i = 0; i < 2; ++i) {
    Freedom& freedom = guide.freedoms[i];
    freedom.value = read[i].value;
    freedom.scale = std::max(std::min(of_a.size, of_b.size), plan.length);
    freedom.setting.stiffness = around.stiffness;
    set_up(freedom, i, of_a, of_b, around);
  }
  guide.restore();
}

void Tie::add_twist(Between place, const Limb& of_a, const Limb& of_b, const Surroundings& around) {
  twist_ = size32(constraints_->twists);
  Twist& twist = constraints_->twists.emplace_back(place);
  twist.offset = offset_;
  twist.given = state->memory.load.torque * around.missed;
  twist.freedom.value = twist.angle(of_a.placement, of_b.placement);
  twist.freedom.setting.stiffness = around.turning_stiffness;
  set_up(twist.freedom, angle, of_a, of_b, around);
  twist.restore();
}

/// Sets its range, its drive and its spring.
void Tie::set_up(Freedom& freedom, std::size_t which, const Limb& of_a, const Limb& of_b,
                 const Surroundings& around) {
  const auto& [plan, memory] = *state;
  const double duration = around.substep.duration;
  freedom.hold.latest = memory.holding[which] * duration;
  freedom.drive.latest = memory.driving[which] * duration;
  if (plan.kind == JointKind::grab) return;

  if (plan.motor && which == motored(plan)) {
    motor_start_ = freedom.value;
    set_motor(freedom, *plan.motor, which == angle ? around.extent : 1, around);
  }
  if (plan.spring && !plan.is_link() && which == limited(plan)) {
    const double mass = mass_along(which, plan, of_a, of_b) * duration;
    const double frequency = angular_frequency(*plan.spring);
    freedom.soft.stiffness = frequency * frequency * mass;
    freedom.setting.damping = 2 * plan.spring->damping * frequency * mass;
  }

  const auto [low, high] = ranges_of(plan, measure_of(plan, of_a, of_b))[which];
  freedom.setting.low = low;
  freedom.setting.high = high;
  const double error = freedom.value - std::clamp(freedom.value, low, high);
  if (has_slack(*state, which, error, freedom.scale, around)) {
    freedom.hold.low = std::min(low, freedom.value);
    freedom.hold.high = std::max(high, freedom.value);
    return wind(*state, freedom, which, of_a, of_b, around);
  }
  freedom.hold.low = low + memory.slack[which];
  freedom.hold.high = high + memory.slack[which];
}

/// It goes no faster than it could stop from, with half of its strength. It brakes its body's
/// turning, as fingers would.
void Tie::reach_for_target(const Limb& of_a, const Surroundings& around) {
  const Substep substep = around.substep;
  const double ample =
      tuning::grab_strength * around.mass *
      (around.burden.gravity + of_a.radius / (tuning::winding_time * tuning::winding_time));
  const std::optional<Motor>& motor = state->plan.motor;
  const double strength = motor && motor->strength ? *motor->strength : ample;
  if (strength == 0) return;
  Guide& hand = constraints_->guides[guide_];
  const double distance = length(Precise2{hand.freedoms[0].value, hand.freedoms[1].value});
  hand.homing_rate =
      std::min<double>(1 / std::max(tuning::grab_time, substep.step_duration),
                       distance > 0 ? std::sqrt(strength / around.mass / distance) : unlimited);
  hand.grip = strength * substep.duration;
  for (Freedom& freedom : hand.freedoms) {
    freedom.setting.least = -(freedom.setting.most = unlimited);
  }
  if (of_a.inverse_mass[2] == 0) return;
  const Precise2 arm = state->plan.arms[0];
  const double inertia = of_a.mass[2] + dot(arm, arm) * of_a.mass[0];
  const double damping = inertia * substep.duration / tuning::settling_time;
  const double most = hand.grip * of_a.radius;
  const double spin = std::abs(of_a.latest[2]);
  Freedom& turning = constraints_->twists[twist_].freedom;
  turning.setting.damping = damping * spin > most ? most / spin : damping;
  turning.restore();
}

Guide* Tie::guide() const { return guide_ == no_index ? nullptr : &constraints_->guides[guide_]; }
Twist* Tie::twist() const { return twist_ == no_index ? nullptr : &constraints_->twists[twist_]; }

std::array<Freedom*, 3> Tie::freedoms() const {
  Freedom* const first = guide_ == no_index ? nullptr : guide()->freedoms.data();
  return {first, first == nullptr ? nullptr : first + 1,
          twist_ == no_index ? nullptr : &twist()->freedom};
}

// ---- Breaking. A joint that can break has a guide.

double Tie::bearable_share(float step_duration) const {
  const JointPlan& plan = state->plan;
  if (is_broken || !plan.can_break()) return 1;
  const auto share = [&](double before, double after, float most) {
    const double limit = double{most} * step_duration;
    return after > limit ? (before < limit ? (limit - before) / (after - before) : 0) : 1;
  };
  double least = 1;
  if (plan.break_force) {
    const Precise2 before = guide()->given.force;
    least = share(length(before), length(before + guide()->impulse().force), *plan.break_force);
  }
  if (const Twist* const own = twist(); own != nullptr && plan.break_torque) {
    least =
        std::min(least, share(std::abs(own->given), std::abs(own->given + own->freedom.impulse()),
                              *plan.break_torque));
  }
  return least;
}

void Tie::give_way(double share) {
  is_broken = true;
  guide()->count(1);
  guide()->grip = 0;
  if (twist_ != no_index) twist()->count(1);
  for (Freedom* const freedom : freedoms()) {
    if (freedom == nullptr) continue;
    const double most = std::abs(freedom->impulse()) * share;
    freedom->drive = {
        .least = -most, .most = most, .end = freedom->impulse() < 0 ? End::low : End::high};
    freedom->hold = {};
    freedom->soft = {};
  }
}

void Tie::let_go() {
  for (Freedom* const freedom : freedoms()) {
    if (freedom != nullptr) *freedom = {};
  }
}

// ---- The end of a step

void Tie::end_step(const Limb& of_a, const Limb& of_b, Substep substep) {
  auto& [plan, memory] = *state;
  const double per_step = 1.0 / substep.step_duration;
  if (!plan.is_link()) memory.turn = of_a.placement.angle - of_b.placement.angle + offset_;
  memory.holding = memory.driving = {};
  memory.springing = 0;
  memory.load = {};
  memory.jammed = false;
  memory.ballast = {of_a.ballast, of_b.ballast, 0};
  if (pivot_ != no_index) {
    const Pivot& pivot = constraints_->pivots[pivot_];
    memory.jacobian = {{1, 0}, pivot.levers};
    memory.holding = {pivot.latest.x * substep.rate, pivot.latest.y * substep.rate, 0};
    memory.load.force = pivot.given * per_step;
  } else {
    memory.jacobian = guide()->jacobian;
    memory.ballast[2] = guide()->ballast;
    memory.load.add(guide()->given, per_step);
  }
  if (twist_ != no_index) memory.load.torque = twist()->given * per_step;

  const std::array<Freedom*, 3> all = freedoms();
  for (std::size_t i = 0; i < 3; ++i) {
    if (all[i] == nullptr) continue;
    Freedom& freedom = *all[i];
    freedom.restore();
    memory.holding[i] = freedom.hold.latest * substep.rate;
    memory.driving[i] = freedom.drive.latest * substep.rate;
    memory.springing -=
        freedom.soft.stiffness * freedom.value * substep.rate / (i == angle ? of_a.radius : 1);
    if (freedom.drive.winds && freedom.drive.latest != 0) {
      // A fixed surface that takes back each move stops it with no force at all.
      const double now =
          i == angle ? memory.turn
                     : coordinates_of(plan, guide()->kind, of_a.placement, of_b.placement)[i].value;
      const double slack = now - std::clamp(now, freedom.setting.low, freedom.setting.high);
      memory.jammed |=
          freedom.slipping() != End::neither ||
          (slack - memory.slack[i]) / (freedom.setting.speed * substep.step_duration) < 0.25;
    }
    // A motor that has come to a limit of its own joint has only finished.
    if (!freedom.drive.is_ample || freedom.hold.latest != 0) continue;
    const double end =
        i == angle ? memory.turn
                   : coordinates_of(plan, Measure::axis, of_a.placement, of_b.placement)[0].value;
    const double due = freedom.setting.speed * substep.step_duration;
    if (std::abs(due) > tuning::shut_gap * freedom.scale && (end - motor_start_) / due < 0.5) {
      memory.jammed = true;
    }
  }
}

double Tie::shove(double lever) const {
  const JointMemory& memory = state->memory;
  if (state->plan.kind == JointKind::grab) return length(memory.load.force);
  double force = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    if (memory.holding[i] != 0 || memory.driving[i] == 0) continue;
    force += std::abs(memory.driving[i]) / (i == angle ? lever : 1);
  }
  return force;
}

bool Tie::is_busy() const {
  if (is_broken) return true;
  const JointMemory& memory = state->memory;
  const std::array<Freedom*, 3> all = freedoms();
  for (std::size_t i = 0; i < 3; ++i) {
    if (all[i] == nullptr) continue;
    const Freedom::Setting& set = all[i]->setting;
    const bool winds =
        !memory.jammed && std::abs(memory.slack[i]) > tuning::negligible / 2 * all[i]->scale;
    if (all[i]->drive.winds
            ? winds
            : set.speed != 0 && set.most > 0 && memory.holding[i] * set.speed >= 0) {
      return true;
    }
  }
  return false;
}

}  // namespace cairn
