#include "mechanism.hpp"

#include <algorithm>
#include <cmath>

#include "prefetch.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Rounding would lose a mass beside a stiffness that is more than this many times as much.
constexpr double widest_ratio = 1e12;

/// A pull f at an arm r is a spring of stiffness f r against turning. On a light link under a heavy
/// load that would shiver faster than any pace could follow. Ballast is the inertia that slows it
/// down to what this one can, as in Andrews, Teichmann and Kry (2017). A steady swing does not
/// notice it.
double ballast_for(const Limb& limb, Substep substep) {
  return std::max(0.0, limb.pull * substep.duration - tuning::freest_shiver * limb.mass[2]);
}

}  // namespace

void Mechanism::begin_step(const BodyArrays& bodies, Substep substep, Burden burden,
                           double missed) {
  around_ = {.burden = burden, .substep = substep, .missed = missed};
  lent_ = 0;
  broken_ = 0;
  is_jolted_ = true;
  has_moved = is_wary_ = is_braced_ = is_filled_ = false;
  constexpr float vast = std::numeric_limits<float>::infinity();
  limbs.push_back(
      {.size = vast, .radius = vast, .lever_leeway = unlimited, .direction_leeway = unlimited});
  changes_.resize(limbs.size());
  survey(bodies);
  matrix_.arrange(limb_count(), edges_);

  constraints_.pivots.clear();
  constraints_.guides.clear();
  constraints_.twists.clear();
  double shove = 0;
  for (std::uint32_t number = 0; number < ties.size(); ++number) {
    Tie& tie = ties[number];
    tie.begin_step(number, limbs[tie.a], limbs[tie.b], around_, constraints_);
    shove += tie.shove(around_.extent);
  }
  limbs.back().ballast = 0;

  // What a motor or a grab presses with is weight too, and no impact.
  const double weight = tuning::weight_substeps * shove / around_.mass * substep.duration;
  // With no loop, an error in a joint can only move the mechanism, and strains nothing.
  const double leeway = tuning::stale_joint / (around_.has_loops ? around_.stiffness : firmness());
  for (Limb& limb : std::span(limbs).first(limb_count())) {
    bodies.forecast[limb.body].threshold += static_cast<float>(
        std::min<double>(weight, tuning::blind_travel / 2 * limb.size * substep.rate));
    limb.direction_leeway = leeway * limb.mass[0];
    limb.lever_leeway = leeway * limb.mass[2];
  }
}

/// Finds what is true of the mechanism as a whole.
void Mechanism::survey(const BodyArrays& bodies) {
  turns_ = can_break_ = false;
  edges_.clear();
  double longest_arm = 0;  // Squared.
  for (Tie& tie : ties) {
    const JointPlan& plan = tie.state->plan;
    tie.b = std::min(tie.b, limb_count());
    const bool is_anchor = tie.b == limb_count();
    edges_.push_back({tie.a, tie.b});
    longest_arm = std::max({longest_arm, dot(plan.arms[0], plan.arms[0]),
                            is_anchor ? 0 : dot(plan.arms[1], plan.arms[1])});
    turns_ |= !plan.is_link() || longest_arm > 0;
    can_break_ |= plan.can_break();
    around_.is_anchored |= is_anchor;
  }
  around_.has_loops = ties.size() >= limb_count() + (around_.is_anchored ? 1U : 0U);
  around_.extent = std::sqrt(longest_arm);

  take_placements(bodies, 0);
  Triple lightest{unlimited, unlimited, unlimited};
  for (Limb& limb : std::span(limbs).first(limb_count())) {
    limb.latest = limb.speed_of(bodies.motion[limb.body]);
    lightest = {std::min(lightest[0], limb.mass[0]), 0, std::min(lightest[2], limb.mass[2])};
    around_.mass += limb.mass[0];
    around_.extent = std::max(
        around_.extent, length(limb.placement.center - limbs[0].placement.center) + limb.radius);
  }
  const double stiffness = tuning::joint_stiffness * around_.mass;
  most_firming_ = std::max(1.0, widest_ratio * lightest[0] / stiffness);
  around_.stiffness = std::min(stiffness, widest_ratio * lightest[0]);
  // A power of two, so that the matrix need not change with every move.
  int exponent = 0;
  std::frexp(around_.extent * around_.extent, &exponent);
  around_.turning_stiffness = std::min(std::ldexp(stiffness, exponent), widest_ratio * lightest[2]);
}

void Mechanism::begin_substep(const BodyArrays& bodies) {
  if (!is_jolted_) return;
  prepare(bodies);
  reconsider(bodies);
}

void Mechanism::reconsider(const BodyArrays& bodies) {
  if (!is_jolted_) return;
  find_velocities(bodies);
  give_velocities(bodies);
}

void Mechanism::end_substep(const BodyArrays& bodies) {
  support_weight_ = firmness();  // The joints win where they lead into a floor.
  is_filled_ = is_filled_ && supports.empty();
  const bool is_prepared = is_jolted_ && supports.empty();
  if (!is_prepared) prepare(bodies);
  if (is_prepared && is_untouched(bodies) && was_well_guessed()) {
    no_impulses();
  } else {
    find_velocities(bodies);
  }
  const bool has_broken = break_overloaded(bodies);
  is_jolted_ = give_velocities(bodies) || is_wary_;
  is_filled_ = !has_broken && supports.empty();
  supports.clear();
  constraints_.for_each([](auto& each) {
    each.count(1);
    each.end_substep();
  });
  lent_ += work_;
}

void Mechanism::prefetch() const {
  if (constexpr std::size_t few = 32; ties.size() > few) return;
  prefetch_lists(limbs, constraints_.pivots, constraints_.guides, constraints_.twists, changes_);
  matrix_.prefetch();
}

void Mechanism::prepare(const BodyArrays& bodies) {
  for (const Guide& guide : constraints_.guides) {
    if (!guide.plan->is_link()) continue;
    brake_spins(*guide.plan, limbs[guide.a], limbs[guide.b], bodies,
                length(Precise2{guide.freedoms[0].hold.latest, guide.freedoms[1].hold.latest}));
  }
  close(bodies);
  take_latest(bodies);
}

void Mechanism::end_step(const BodyArrays& bodies) {
  take_placements(bodies, 0);
  for (Tie& tie : ties) tie.end_step(limbs[tie.a], limbs[tie.b], around_.substep);
}

// ---- The matrix

Findings Mechanism::measure() {
  const Substep substep = around_.substep;
  if (std::exchange(is_braced_, false)) {
    constraints_.for_each([](auto& each) { each.restore(); });
    is_filled_ = false;
  }
  for (Limb& limb : limbs) {
    limb.drift = {};
    limb.pull = 0;
  }
  Findings findings;
  constraints_.for_each(
      [&](auto& each) { each.measure(limbs[each.a], limbs[each.b], substep, findings); });
  for (const Limb& limb : std::span(limbs).first(limb_count())) {
    findings.is_stale |=
        is_ill_ballasted(limb.ballast, ballast_for(limb, substep), limb.pull * substep.duration);
  }
  return findings;
}

void Mechanism::relinearise() {
  const Substep substep = around_.substep;
  constraints_.for_each(
      [&](auto& each) { each.relinearise(limbs[each.a], limbs[each.b], substep); });
  for (Limb& limb : std::span(limbs).first(limb_count())) {
    limb.drift = {};
    limb.ballast = ballast_for(limb, substep);
  }
  is_filled_ = false;
}

void Mechanism::fill_matrix() {
  matrix_.reset([&](std::uint32_t at) {
    const Limb& limb = limbs[at];
    return Triple{limb.mass[0], limb.mass[1],
                  limb.turning > 0 ? limb.mass[2] + limb.ballast : unlimited};
  });
  constraints_.for_each([&](auto& each) { each.fill(matrix_); });
  for (const auto& [at, way] : supports) matrix_.add(at, support_weight_, way);
}

void Mechanism::factor() {
  fill_matrix();
  matrix_.factor(turns_);
  is_filled_ = true;
}

std::span<Triple> Mechanism::no_impulses() {
  std::ranges::fill(changes_, Triple{});
  return changes_;
}

std::span<const Triple> Mechanism::pass_on() {
  changes_.back() = {};
  matrix_.solve(changes_);
  return changes_;
}

}  // namespace cairn
