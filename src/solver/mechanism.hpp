// Bodies that joints hold together, and the solver that answers all of those joints at once.
//
// With the impulses of freedom.hpp, the change Δv in a substep's velocities satisfies
//
//     (M + Jᵀ W J) Δv = Jᵀ λ(v),
//
// where v is what they would be with no joints, and W has the weights of the freedoms. That matrix
// has a block for each body and each joint, and is solved outright. So no ratio of masses matters,
// a joint that repeats others only shares their load, and one that contradicts them finds a
// compromise. Which holds and drives are engaged is found by trying again until none is wrong.
//
// A coordinate is asked to be right at the end of the substep, curvature included. That is SHAKE
// (Ryckaert, Ciccotti and Berendsen, 1977), which keeps energy and angular momentum. What error
// there is all the same is taken out of the positions alone, so it gives nothing any speed.
//
// Factoring the matrix is dear, so it keeps the Jacobian J₀ that it had until the bodies have
// turned too far. With g for a guess at the velocities, and λ₀ for the impulses of the substep
// before,
//
//     (M + J₀ᵀ W J₀) (v + Δv - g) = M (v - g) + J₀ᵀ λ(g) + (J - J₀)ᵀ λ₀.
//
// λ(g) comes from where g really takes the joints. So J₀ errs only on what has changed since the
// substep before.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "bodies.hpp"
#include "constraints.hpp"
#include "limb.hpp"
#include "sparse_matrix.hpp"
#include "tie.hpp"

namespace cairn {

class Mechanism {
 public:
  /// A way in which a limb cannot move, since it rests on something fixed.
  struct Support {
    std::uint32_t limb = 0;
    Triple way{};  ///< A row of the Jacobian.
  };

  /// To be filled in before each step. A tie's `b` is `no_index` for the world, which then
  /// becomes the last limb.
  std::vector<Limb> limbs;
  std::vector<Tie> ties;

  /// For the next `end_substep` or `steady`, which uses them up.
  std::vector<Support> supports;

  bool has_moved = false;  ///< Whether the latest closing has moved any limb.

  /// `missed` is the time of the step that it has slept through.
  void begin_step(const BodyArrays& bodies, Substep substep, Burden burden, double missed);

  [[nodiscard]] bool is_jolted() const { return is_jolted_; }

  /// Does as `end_substep` does, but only after a jolt, when the forecast may be far off.
  void begin_substep(const BodyArrays& bodies);

  /// Corrects the forecast again, if `begin_substep` did and it has since been changed.
  void reconsider(const BodyArrays& bodies);

  /// Moves the bodies so as to close the joints, corrects the forecast, and breaks what must break.
  void end_substep(const BodyArrays& bodies);

  /// Asks for the memory of a substep, unless that is too much to wait in the cache.
  void prefetch() const;

  /// Closes the joints if anything has opened them.
  void mend(const BodyArrays& bodies);

  void end_step(const BodyArrays& bodies);

  /// Damps the part of its motion that only the give of its supports allows. Otherwise a tall frame
  /// would rock on them for a minute. `interval` is the time until the next call.
  void steady(const BodyArrays& bodies, double interval);

  // ---- A hit is a problem of its own, in which nothing takes any time. In a substep a limb goes
  // along a chord, so the joints first turn it along its arc. A hit would otherwise draw energy
  // from the difference, without bound if it has little leverage.

  /// `remaining` is the time from the hit to the end of the substep, and the others are the sums
  /// over the bodies in it.
  void begin_hit(const BodyArrays& bodies, float remaining, double mass, double momentum);

  [[nodiscard]] double mass() const { return around_.mass; }

  /// A zero for each limb, to which impulses can be added.
  std::span<Triple> no_impulses();

  /// For each pair of some limbs, how an impulse on one changes the velocity of the other.
  std::span<const SparseMatrix::Block> mobility_among(std::span<const std::uint32_t> some) {
    return matrix_.inverse_among(some);
  }

  /// Replaces the impulses by the changes in velocity that they make, with those by which the
  /// joints mend the velocities that they were hit at.
  std::span<const Triple> answer();

  /// Lets go of or engages what the latest answer calls for. Returns whether any changed.
  bool revise_hit(int round);

  /// The share of the latest answer that comes before a joint breaks, or 1.
  [[nodiscard]] double bearable_share();

  /// Counts a share of it among the joints' loads, and breaks the joint that can bear no more.
  void end_hit(double share);

  /// What the whole answer does to each limb.
  [[nodiscard]] std::span<const Triple> changes() const { return changes_; }

 private:
  [[nodiscard]] std::uint32_t limb_count() const { return size32(limbs) - 1; }

  /// A weight that is far more than its mass, and as far below that of its joints.
  [[nodiscard]] double firmness() const { return std::sqrt(around_.stiffness * around_.mass); }

  void survey(const BodyArrays& bodies);
  void prepare(const BodyArrays& bodies);

  void take_placements(const BodyArrays& bodies, float remaining);
  Findings measure();
  void relinearise();
  void fill_matrix();
  void factor();
  std::span<const Triple> pass_on();

  void close(const BodyArrays& bodies);
  [[nodiscard]] double try_moves(double share);
  bool move(const BodyArrays& bodies, double share);

  void take_latest(const BodyArrays& bodies);
  void find_velocities(const BodyArrays& bodies);
  void solve(bool is_straight);
  [[nodiscard]] double idle_work();
  bool revise(int round);
  void find_overloaded();
  bool break_overloaded(const BodyArrays& bodies);
  [[nodiscard]] bool was_well_guessed() const;
  [[nodiscard]] bool is_untouched(const BodyArrays& bodies) const;
  bool give_velocities(const BodyArrays& bodies);
  void stop_at(const Support& support, const Triple& speed, double share);

  Surroundings around_;
  Constraints constraints_;
  bool turns_ = false;       ///< Whether any joint has a say in how a body turns.
  double most_firming_ = 1;  ///< That rounding allows.
  double support_weight_ = 0;
  bool can_break_ = false;
  bool is_jolted_ = true;   ///< Whether the joints' latest impulses say little of their next.
  bool is_braced_ = false;  ///< Whether the constraints are as a hit has left them.
  bool is_filled_ = false;  ///< Whether the matrix has the constraints' Jacobians and stiffnesses.

  // The energy that curvature and ballast have added: in the latest answer, and in the step before
  // it. Once that is too much, the mechanism is wary, and does without both until the step ends.
  double work_ = 0;
  double lent_ = 0;
  double most_lent_ = 0;
  bool is_wary_ = false;

  /// The joints that are to break next, each after the share of its impulse that it can bear.
  std::vector<std::pair<double, std::uint32_t>> overloaded_;
  std::uint32_t broken_ = 0;  ///< In this step.

  SparseMatrix matrix_;
  std::vector<SparseMatrix::Ends> edges_;

  // For each limb, and for the world.
  std::vector<Triple> changes_;  ///< Impulses, and then what they change.
  std::vector<Placement> ahead_;
};

}  // namespace cairn
