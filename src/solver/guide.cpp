#include <algorithm>
#include <cmath>
#include <utility>

#include "constraints.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Of its pull: a grab whose strength is this much of it is as soft as it should be.
constexpr double near_enough = 0.98;

Jacobian jacobian_of(const std::array<Coordinate, 3>& read) {
  return {read[0].direction,
          {Precise2{read[0].lever_a, read[1].lever_a}, Precise2{read[0].lever_b, read[1].lever_b}}};
}

double ballast_for(double shiver, const Limb& a, const Limb& b) {
  const double inverse_mass = a.inverse_mass[0] + b.inverse_mass[0];
  const double excess = shiver * inverse_mass - tuning::freest_shiver;
  return excess > 0 ? excess / inverse_mass : 0;
}

}  // namespace

/// Those of `coordinates_of`, without the work of their Jacobian.
inline Precise2 Guide::values(const Placement& of_a, const Placement& of_b) const {
  const Precise2 apart = (of_a.center - of_b.center) + (rotated(plan->arms[0], of_a.heading) -
                                                        rotated(plan->arms[1], of_b.heading));
  if (kind == Measure::distance) return {length(apart), 0};
  return kind == Measure::axis ? unrotated(apart, rotated(plan->axis, of_b.heading)) : apart;
}

/// A link of length l under a pull f is a spring of stiffness f / l against going sideways. This is
/// that × substep².
double Guide::shiver(Substep substep) const {
  const double pull = std::abs(freedoms[0].hold.latest + freedoms[0].drive.latest);
  return pull == 0 ? 0
                   : substep.duration * pull / std::max<double>(freedoms[0].value, plan->length);
}

void Guide::measure(Limb& of_a, Limb& of_b, Substep substep, Findings& findings) {
  const std::array<Coordinate, 3> read =
      coordinates_of(*plan, kind, of_a.placement, of_b.placement);
  auto& [along, across] = freedoms;
  if (grip > 0) {
    restore();
    along.drive.speed = -read[0].value * homing_rate;
    across.drive.speed = -read[1].value * homing_rate;
  }
  along.take(read[0].value, substep, findings);
  across.take(read[1].value, substep, findings);
  if (kind == Measure::distance) {
    const double own = shiver(substep);
    findings.is_stale |= is_ill_ballasted(ballast, ballast_for(own, of_a, of_b), own);
  }

  const Jacobian now = jacobian_of(read);
  direction = now.direction;
  const Jacobian error{now.direction - jacobian.direction,
                       {now.levers[0] - jacobian.levers[0], now.levers[1] - jacobian.levers[1]}};
  const Precise2 held{along.hold.latest + along.drive.latest,
                      across.hold.latest + across.drive.latest};
  error.apply({held.x + along.soft.base, held.y}, of_a.drift, of_b.drift);
  const auto note = [&](Limb& limb, std::size_t end) {
    limb.pull += std::abs(cross(held, now.levers[end]));
    findings.is_stale |= !(dot(error.levers[end], error.levers[end]) <= limb.lever_leeway);
    findings.is_stale |= !(dot(error.direction, error.direction) <= limb.direction_leeway);
  };
  note(of_a, 0);
  note(of_b, 1);
}

void Guide::relinearise(const Limb& of_a, const Limb& of_b, Substep substep) {
  jacobian = jacobian_of(coordinates_of(*plan, kind, of_a.placement, of_b.placement));
  if (kind != Measure::distance) return;
  freedoms[1].soft.weight = ballast = ballast_for(shiver(substep), of_a, of_b);
}

void Guide::fill(SparseMatrix& matrix) {
  const auto& [along, levers] = jacobian;
  const auto add = [&](Freedom& freedom, const Coordinate& row) {
    freedom.filled = freedom.weight();
    if (freedom.filled != 0) matrix.add(tie, freedom.filled, row.at_a(), row.at_b());
  };
  add(freedoms[0], {0, along, levers[0].x, levers[1].x});
  add(freedoms[1], {0, perpendicular(along), levers[0].y, levers[1].y});
}

void Guide::aim(const Limb& of_a, const Limb& of_b, Substep substep) {
  const auto ahead = [&](const Limb& limb) {
    return Placement{limb.placement.center + linear(limb.guess) * substep.duration,
                     limb.placement.heading + limb.swing * substep.duration};
  };
  const Precise2 end = values(ahead(of_a), ahead(of_b));
  auto& [along, across] = freedoms;
  along.speed = (end.x - along.value) * substep.rate;
  across.speed = (end.y - across.value) * substep.rate;
  if (kind != Measure::distance) return;
  across.speed = jacobian.change(of_a.guess, of_b.guess).y;
  across.soft.base = ballast * tuning::ballast_kept * jacobian.change(of_a.latest, of_b.latest).y;
}

void Guide::aim_straight(const Limb& of_a, const Limb& of_b) {
  const Precise2 speeds = jacobian.change(of_a.guess, of_b.guess);
  freedoms[0].speed = speeds.x;
  freedoms[1].speed = speeds.y;
  freedoms[1].soft.base = 0;
}

void Guide::push(Triple& on_a, Triple& on_b) {
  auto& [along, across] = freedoms;
  jacobian.apply({along.answer(along.speed), across.answer(across.speed)}, on_a, on_b);
}

bool Guide::revise(const Triple& of_a, const Triple& of_b, Round round) {
  const Precise2 change = jacobian.change(of_a, of_b);
  bool changed = freedoms[0].revise(change.x, round);
  changed |= freedoms[1].revise(change.y, round);
  if (grip > 0 && round.number < Round::last) {
    changed |= limit_grip(round.number + 1 == Round::last);
  }
  return changed;
}

double Guide::work(const Triple& of_a, const Triple& of_b) const {
  const Precise2 impulses{freedoms[0].working_impulse(), freedoms[1].working_impulse()};
  return impulses == Precise2{} ? 0 : dot(impulses, jacobian.change(of_a, of_b));
}

void Guide::shut(const Placement& of_a, const Placement& of_b, Substep substep, Triple& on_a,
                 Triple& on_b) const {
  const auto [x, y] = values(of_a, of_b);
  jacobian.apply({-freedoms[0].strain(x, substep), -freedoms[1].strain(y, substep)}, on_a, on_b);
}

double Guide::misfit(const Placement& of_a, const Placement& of_b, Substep substep) const {
  const auto [x, y] = values(of_a, of_b);
  return freedoms[0].misfit(x, substep) + freedoms[1].misfit(y, substep);
}

bool Guide::is_off(const Placement& of_a, const Placement& of_b) const {
  const auto [x, y] = values(of_a, of_b);
  return freedoms[0].is_off(x) || freedoms[1].is_off(y);
}

void Guide::brace(Blow blow) {
  if (grip > 0) blow.firming = 1;
  grip_spent_ = length(Precise2{freedoms[0].drive.spent, freedoms[1].drive.spent});
  for (Freedom& freedom : freedoms) {
    if (grip > 0 && grip_spent_ >= near_enough * grip) freedom.drive.least = freedom.drive.most = 0;
    freedom.brace(blow, 1);
  }
}

void Guide::restore() {
  for (Freedom& freedom : freedoms) freedom.restore();
  freedoms[1].soft.weight = ballast;
  latest_try_ = {};
  grip_spent_ = 0;
}

void Guide::count(double share) {
  given.add(impulse(), share);
  for (Freedom& freedom : freedoms) freedom.spend(share);
}

void Guide::end_substep() {
  for (Freedom& freedom : freedoms) freedom.end_substep();
}

JointLoad Guide::impulse() const {
  const double along = freedoms[0].impulse();
  if (kind == Measure::distance) return {direction * along, 0, -along};
  const Precise2 force = rotated({along, freedoms[1].impulse()}, direction);
  return {force, 0, plan->is_link() ? length(force) : 0};
}

void Guide::take_up_rope() {
  Freedom& along = freedoms[0];
  if (kind == Measure::distance &&
      along.value > along.hold.high - tuning::negligible * along.scale) {
    along.hold.end = End::high;
  }
}

/// A grab's two drives share one strength. Returns whether its pull had to be limited.
///
/// Only scaling its impulse down would spend it all on a direction in which the body cannot go. So
/// it is made a softer damper, alike in all directions, until it pulls with its strength. 1 / pull
/// is nearly linear in the softness (Moré and Sorensen, 1983), so the secant needs few tries.
bool Guide::limit_grip(bool is_last_try) {
  auto& [along, across] = freedoms;
  const double pull = length(Precise2{along.drive.impulse, across.drive.impulse});
  const double most = grip - grip_spent_;
  if (!along.drive.is_engaged() || !(pull > most)) return false;
  const Try now{1 / along.stiffness, most / pull};
  const Try before = std::exchange(latest_try_, now);
  if (is_last_try || now.share > near_enough || !(now.share > before.share)) {
    for (Freedom& freedom : freedoms) {
      Freedom::Drive& drive = freedom.drive;
      drive.least = drive.most = drive.impulse * now.share;
      drive.end = End::low;
    }
    return true;
  }
  const double slope = (now.softness - before.softness) / (now.share - before.share);
  along.stiffness = across.stiffness = 1 / (now.softness + slope * (1 - now.share));
  return true;
}

}  // namespace cairn
