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
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bodies.hpp"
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

  /// To be filled in before each step. A tie's `b` is the number of limbs if that is the world.
  std::vector<Limb> limbs;
  std::vector<Tie> ties;
  std::vector<Support> supports;  ///< Likewise before `steady`.

  bool has_moved = false;  ///< Whether the latest closing has moved any limb.

  /// `missed` is the time of the step that it has slept through.
  void begin_step(const BodyArrays& bodies, Substep substep, Burden burden, double missed);

  /// Does as the next does, but only after a jolt, when the forecast may be far off.
  void begin_substep(const BodyArrays& bodies);

  /// Moves the bodies so as to close the joints, corrects the forecast, and breaks what must break.
  void end_substep(const BodyArrays& bodies);

  /// Closes the joints if anything has opened them.
  void mend(const BodyArrays& bodies);

  void end_step(const BodyArrays& bodies);

  /// Damps the part of its motion that only the give of its supports allows. Otherwise a tall frame
  /// would rock on them for a minute.
  void steady(const BodyArrays& bodies);

  // ---- A hit is a problem of its own, in which nothing takes any time. In a substep a limb goes
  // along a chord, so the joints first turn it along its arc. A hit would otherwise draw energy
  // from the difference, without bound if it has little leverage.

  /// `remaining` is the time from the hit to the end of the substep, and the others are the sums
  /// over the bodies in it.
  void begin_hit(const BodyArrays& bodies, float remaining, double mass, double momentum);

  [[nodiscard]] double mass() const { return around_.mass; }

  /// A zero for each limb, to which impulses can be added.
  std::span<Triple> no_impulses();

  /// Replaces those by the changes in velocity that they make.
  std::span<const Triple> pass_on();

  /// The same, with the changes by which the joints mend the velocities that they were hit at.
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

  void prepare(const BodyArrays& bodies);

  void take_placements(const BodyArrays& bodies, float remaining);
  void measure();
  void add_ballast();
  void fill_matrix();
  void factor();
  void push(const Tie& tie, const Freedom& freedom, double impulse);

  void close(const BodyArrays& bodies);
  double find_moves();
  [[nodiscard]] double try_moves(double share);

  void take_latest(const BodyArrays& bodies);
  void measure_bends();
  void find_velocities(const BodyArrays& bodies);
  void solve(double ballast_kept);
  [[nodiscard]] double idle_work() const;
  bool revise(int round);
  [[nodiscard]] Tie& weakest();
  bool break_overloaded(int round);
  bool give_velocities(const BodyArrays& bodies);

  Substep substep_;
  Surroundings around_;
  bool turns_ = false;       ///< Whether any joint has a say in how a body turns.
  double most_firming_ = 1;  ///< That rounding allows.
  bool has_links_ = false;
  bool can_break_ = false;
  bool is_jolted_ = true;  ///< Whether the joints' latest impulses say little of their next.

  // The energy that curvature and ballast have added: in the latest answer, and in the step before
  // it. Once that is too much, the mechanism is wary, and does without both until the step ends.
  double work_ = 0;
  double lent_ = 0;
  double most_lent_ = 0;
  bool is_wary_ = false;
  SparseMatrix matrix_;
  std::vector<SparseMatrix::Ends> edges_;

  // For each limb, and for the world.
  std::vector<Triple> masses_;   ///< With their ballast.
  std::vector<Triple> latest_;   ///< The velocities of the substep before.
  std::vector<Triple> free_;     ///< The velocities with no joints.
  std::vector<Triple> speeds_;   ///< With them.
  std::vector<Triple> changes_;  ///< Impulses, and then what they change.
  std::vector<Placement> ahead_;
};

}  // namespace cairn
