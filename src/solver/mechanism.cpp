#include "mechanism.hpp"

#include <algorithm>
#include <cmath>

#include "tuning.hpp"

namespace cairn {
namespace {

/// Rounding would lose a mass beside a stiffness that is more than this many times as much.
constexpr double widest_ratio = 1e12;

}  // namespace

void Mechanism::begin_step(const BodyArrays& bodies, Substep substep, Burden burden,
                           double missed) {
  substep_ = substep;
  lent_ = 0;
  is_wary_ = false;
  is_jolted_ = true;
  has_moved = false;
  edges_.clear();
  for (const Tie& tie : ties) edges_.push_back({tie.a, tie.b});
  matrix_.arrange(size32(limbs), edges_);
  limbs.emplace_back();
  for (auto* list : {&masses_, &latest_, &free_, &speeds_, &changes_}) {
    list->assign(limbs.size(), {});
  }
  ahead_.assign(limbs.size(), {});
  turns_ = std::ranges::any_of(ties, [&](const Tie& tie) {
    const JointPlan& plan = tie.state->plan;
    return !plan.is_link() || plan.arms[0] != Precise2{} ||
           (tie.b < limb_count() && plan.arms[1] != Precise2{});
  });
  has_links_ = std::ranges::any_of(ties, [](const Tie& tie) { return tie.state->plan.is_link(); });
  can_break_ = std::ranges::any_of(ties, [](const Tie& tie) {
    return tie.state->plan.break_force || tie.state->plan.break_torque;
  });
  take_placements(bodies, 0);

  around_ = {.burden = burden};
  Triple lightest{unlimited, unlimited, unlimited};
  for (const Limb& limb : std::span(limbs).first(limb_count())) {
    lightest = {std::min(lightest[0], limb.mass[0]), 0, std::min(lightest[2], limb.mass[2])};
    around_.mass += limb.mass[0];
    around_.extent = std::max(
        around_.extent, length(limb.placement.center - limbs[0].placement.center) + limb.radius);
  }
  for (const Tie& tie : ties) {
    const JointPlan& plan = tie.state->plan;
    const double arm =
        std::max(length(plan.arms[0]), tie.b < limb_count() ? length(plan.arms[1]) : 0);
    around_.extent = std::max(around_.extent, arm);
  }
  const double stiffness = tuning::joint_stiffness * around_.mass;
  most_firming_ = std::max(1.0, widest_ratio * lightest[0] / stiffness);
  around_.stiffness = std::min(stiffness, widest_ratio * lightest[0]);
  around_.turning_stiffness =
      std::min(stiffness * around_.extent * around_.extent, widest_ratio * lightest[2]);
  around_.is_anchored =
      std::ranges::any_of(ties, [&](const Tie& tie) { return tie.b == limb_count(); });
  around_.has_loops = ties.size() >= limb_count() + (around_.is_anchored ? 1U : 0U);

  const auto end_at = [&](std::uint32_t at) -> TieEnd {
    const Limb& limb = limbs[at];
    if (at == limb_count()) return {};
    return {limb.placement, limb.speed_of(bodies.motion[limb.body]), limb.inverse_mass, limb.size,
            limb.radius};
  };
  double shove = 0;
  for (Tie& tie : ties) {
    tie.begin_step(end_at(tie.a), end_at(tie.b), around_, substep);
    tie.given.add(tie.state->memory.load, missed);
    shove += tie.shove(around_.extent);
  }
  // What a motor or a grab presses with is weight too, and no impact.
  const double weight = tuning::weight_substeps * shove / around_.mass * substep.duration;
  for (const Limb& limb : std::span(limbs).first(limb_count())) {
    bodies.forecast[limb.body].threshold += static_cast<float>(
        std::min<double>(weight, tuning::blind_travel / 2 * limb.size * substep.rate));
  }
}

void Mechanism::begin_substep(const BodyArrays& bodies) {
  if (!is_jolted_) return;
  prepare(bodies);
  find_velocities(bodies);
  give_velocities(bodies);
}

void Mechanism::end_substep(const BodyArrays& bodies) {
  if (!is_jolted_) prepare(bodies);
  find_velocities(bodies);
  for (int round = 1; can_break_ && break_overloaded(round); ++round) {
    factor();
    find_velocities(bodies);
  }
  is_jolted_ = give_velocities(bodies) || is_wary_;
  for (Tie& tie : ties) tie.end_substep(substep_);
  lent_ += work_;
}

void Mechanism::prepare(const BodyArrays& bodies) {
  for (const Tie& tie : std::span(ties).first(has_links_ ? ties.size() : 0)) {
    if (!tie.state->plan.is_link()) continue;
    const Triple& holding = tie.state->memory.holding;
    brake_spins(tie.state->plan, limbs[tie.a], limbs[tie.b], bodies,
                length(Precise2{holding[0], holding[1]}) * substep_.duration);
  }
  close(bodies);
  take_latest(bodies);
  for (Tie& tie : ties) tie.aim(substep_);
}

void Mechanism::end_step(const BodyArrays& bodies) {
  take_placements(bodies, 0);
  for (Tie& tie : ties) {
    tie.end_step(limbs[tie.a].placement, limbs[tie.b].placement, substep_.step_duration);
  }
}

// ---- The matrix

void Mechanism::measure() {
  for (Tie& tie : ties) {
    std::array<Coordinate, 3> read = tie.read(limbs[tie.a].placement, limbs[tie.b].placement);
    for (Coordinate& coordinate : read) {
      if (limbs[tie.a].turning == 0) coordinate.lever_a = 0;
      if (limbs[tie.b].turning == 0) coordinate.lever_b = 0;
    }
    tie.take(read, substep_);
  }
}

/// A pull f at an arm r is a spring of stiffness f r against turning, and a link of length l is one
/// of f / l against going sideways. On a light link under a heavy load that would shiver faster
/// than any pace could follow. Ballast is the inertia that slows it down to what this one can, as
/// in Andrews, Teichmann and Kry (2017). A steady swing does not notice it.
void Mechanism::add_ballast() {
  const double square = double{substep_.duration} * substep_.duration;
  for (Triple& mass : masses_) mass[2] = 0;
  for (Tie& tie : ties) {
    if (tie.is_broken) continue;
    const JointMemory& memory = tie.state->memory;
    const Precise2 force{memory.holding[0] + memory.driving[0],
                         memory.holding[1] + memory.driving[1]};
    const Coordinate& along = tie.all[0].coordinate;
    const Coordinate& across = tie.all[1].coordinate;
    masses_[tie.a][2] += std::abs(cross(force, {along.lever_a, across.lever_a}));
    masses_[tie.b][2] += std::abs(cross(force, {along.lever_b, across.lever_b}));
    if (tie.measure != Measure::distance) continue;
    const double inverse_mass = limbs[tie.a].inverse_mass[0] + limbs[tie.b].inverse_mass[0];
    const double length = std::max<double>(along.value, tie.state->plan.length);
    const double wanted = force.x == 0 ? 0 : square * std::abs(force.x) / length;
    tie.all[1].soft.weight = std::max(0.0, wanted - tuning::freest_shiver / inverse_mass);
  }
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    const double wanted = square * masses_[at][2];
    masses_[at] = limbs[at].mass;
    masses_[at][2] += std::max(0.0, wanted - tuning::freest_shiver * masses_[at][2]);
  }
}

void Mechanism::fill_matrix() {
  matrix_.reset(masses_);
  for (std::uint32_t edge = 0; edge < ties.size(); ++edge) {
    for (const Freedom& freedom : ties[edge].freedoms()) {
      const double weight = freedom.weight();
      if (weight == 0) continue;
      matrix_.add(edge, weight, freedom.coordinate.at_a(), freedom.coordinate.at_b());
    }
  }
}

void Mechanism::factor() {
  fill_matrix();
  matrix_.factor(turns_);
}

std::span<Triple> Mechanism::no_impulses() {
  std::ranges::fill(changes_, Triple{});
  return changes_;
}

void Mechanism::push(const Tie& tie, const Freedom& freedom, double impulse) {
  const Triple at_a = freedom.coordinate.at_a();
  const Triple at_b = freedom.coordinate.at_b();
  for (std::size_t i = 0; i < 3; ++i) {
    changes_[tie.a][i] += at_a[i] * impulse;
    changes_[tie.b][i] += at_b[i] * impulse;
  }
}

std::span<const Triple> Mechanism::pass_on() {
  changes_.back() = {};
  matrix_.solve(changes_);
  return changes_;
}

}  // namespace cairn
