// What a mechanism solves. A joint is one constraint on its two points, a `Pivot` or a `Guide`, and
// a `Twist` on its angle unless that is free. All three take the same calls:
//
//     measure       Reads where the limbs are, and adds to their `pull` and `drift`.
//     relinearise   Takes its Jacobian from there.
//     fill          Adds Jᵀ W J to the matrix.
//     aim           Finds its speed along the chord of a substep, at the limbs' guessed velocities.
//     aim_straight  The same with no regard for curvature.
//     push          Adds the impulses that it would give at those velocities.
//     revise        Sets the impulses for the solved changes. Returns whether to solve again.
//     shut          Adds the impulses that would close it, if they were moves.
//     misfit        Stiffness × its error², at some placements.
//     is_off        Whether it is open at those by more than its load could explain.
//     brace         Gets ready for a hit, after `aim_straight`. `restore` undoes it.
//     count         Adds a share of its impulses to those that it has `given` in the step.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "freedom.hpp"
#include "joint_state.hpp"
#include "limb.hpp"
#include "sparse_matrix.hpp"

namespace cairn {

/// Where a constraint is in its mechanism.
struct Between {
  std::uint32_t a = 0;  ///< Limbs.
  std::uint32_t b = 0;
  std::uint32_t tie = 0;  ///< Which is also its edge in the matrix.
};

/// Holds two points together. It is a `Guide` that has no choices to make, and most joints have
/// one.
struct Pivot : Between {
  explicit Pivot(Between place) : Between(place) {}

  float scale = 0;
  std::array<Precise2, 2> points{};  ///< In each body's frame.
  std::array<Precise2, 2> levers{};  ///< As in a `Jacobian`, whose direction is along x.
  double stiffness = 0;
  Precise2 base{};
  Precise2 aimed{};  ///< Its impulse at the guessed velocities.
  Precise2 impulse{};
  Precise2 latest{};  ///< That of the substep before.
  Precise2 given{};
  double set_stiffness = 0;  ///< As the step has it, and no hit.

  void measure(Limb& of_a, Limb& of_b, Substep substep, Findings& findings) {
    const auto note = [&](Limb& limb, std::size_t end, Precise2 on_it) {
      const Precise2 arm = rotated(points[end], limb.placement.heading);
      const Precise2 error = perpendicular(arm) - levers[end];
      limb.pull += std::abs(dot(arm, on_it));
      limb.drift[2] += dot(error, on_it);
      findings.is_stale |= !(dot(error, error) <= limb.lever_leeway);
      return arm;
    };
    const Precise2 arm_a = note(of_a, 0, latest);
    const Precise2 stretch =
        ((of_a.placement.center - of_b.placement.center) + (arm_a - note(of_b, 1, latest * -1))) *
        stiffness;
    base = {remembered(latest.x, -stretch.x * substep.rate),
            remembered(latest.y, -stretch.y * substep.rate)};
    const Precise2 strain = stretch + latest * substep.duration;
    findings.is_open |=
        std::max(std::abs(strain.x), std::abs(strain.y)) > stiffness * (tuning::shut_gap * scale);
  }

  void relinearise(const Limb& of_a, const Limb& of_b, Substep /*substep*/) {
    levers = {perpendicular(rotated(points[0], of_a.placement.heading)),
              perpendicular(rotated(points[1], of_b.placement.heading))};
  }

  void fill(SparseMatrix& matrix) const {
    const auto add_own = [&](SparseMatrix::Block& own, Precise2 lever) {
      own[0][0] += stiffness;
      own[1][1] += stiffness;
      own[2][0] += stiffness * lever.x;
      own[2][1] += stiffness * lever.y;
      own[2][2] += stiffness * dot(lever, lever);
    };
    add_own(matrix.of_node(a), levers[0]);
    add_own(matrix.of_node(b), levers[1]);
    const Precise2 of_a = levers[0] * -stiffness;
    const Precise2 of_b = levers[1] * -stiffness;
    matrix.of_edge(tie) = {
        {{-stiffness, 0, of_b.x}, {0, -stiffness, of_b.y}, {of_a.x, of_a.y, dot(of_a, levers[1])}}};
  }

  void aim(const Limb& of_a, const Limb& of_b, Substep /*substep*/) {
    const Precise2 swing = rotated(points[0], of_a.swing) - rotated(points[1], of_b.swing);
    aimed = base - (linear(of_a.guess) - linear(of_b.guess) + swing) * stiffness;
  }

  void aim_straight(const Limb& of_a, const Limb& of_b) {
    aimed = base - change(of_a.guess, of_b.guess) * stiffness;
  }

  void push(Triple& on_a, Triple& on_b) const { apply(aimed, on_a, on_b); }

  bool revise(const Triple& of_a, const Triple& of_b, Round /*round*/) {
    impulse = aimed - change(of_a, of_b) * stiffness;
    return false;
  }

  void shut(const Placement& of_a, const Placement& of_b, Substep substep, Triple& on_a,
            Triple& on_b) const {
    apply(strain(of_a, of_b, substep) * -1, on_a, on_b);
  }

  [[nodiscard]] double misfit(const Placement& of_a, const Placement& of_b, Substep substep) const {
    const Precise2 own = strain(of_a, of_b, substep);
    return dot(own, own) / stiffness;
  }

  [[nodiscard]] bool is_off(const Placement& of_a, const Placement& of_b) const {
    const Precise2 gap = apart(of_a, of_b);
    return std::max(std::abs(gap.x), std::abs(gap.y)) > 2 * tuning::shut_gap * scale;
  }

  void brace(const Blow& blow) {
    aimed = (aimed - base) * blow.firming;
    stiffness *= blow.firming;
  }

  void restore() { stiffness = set_stiffness; }
  void count(double share) { given = given + impulse * share; }
  void end_substep() { latest = impulse; }

 private:
  [[nodiscard]] Precise2 apart(const Placement& of_a, const Placement& of_b) const {
    return (of_a.center - of_b.center) +
           (rotated(points[0], of_a.heading) - rotated(points[1], of_b.heading));
  }

  [[nodiscard]] Precise2 strain(const Placement& of_a, const Placement& of_b,
                                Substep substep) const {
    return apart(of_a, of_b) * stiffness + latest * substep.duration;
  }

  [[nodiscard]] Precise2 change(const Triple& of_a, const Triple& of_b) const {
    return (linear(of_a) - linear(of_b)) + (levers[0] * of_a[2] - levers[1] * of_b[2]);
  }

  void apply(Precise2 amount, Triple& on_a, Triple& on_b) const {
    on_a = {on_a[0] + amount.x, on_a[1] + amount.y, on_a[2] + dot(levers[0], amount)};
    on_b = {on_b[0] - amount.x, on_b[1] - amount.y, on_b[2] - dot(levers[1], amount)};
  }
};

/// Acts on the angle between two bodies, which has no curvature and never goes stale.
struct Twist : Between {
  explicit Twist(Between place) : Between(place) {}

  double offset = 0;  ///< What its angle has beyond the difference of its bodies' angles.
  double given = 0;
  Freedom freedom{};

  [[nodiscard]] double angle(const Placement& of_a, const Placement& of_b) const {
    return of_a.angle - of_b.angle + offset;
  }

  void measure(const Limb& of_a, const Limb& of_b, Substep substep, Findings& findings) {
    freedom.take(angle(of_a.placement, of_b.placement), substep, findings);
  }

  static void relinearise(const Limb& /*of_a*/, const Limb& /*of_b*/, Substep /*substep*/) {}

  void fill(SparseMatrix& matrix) {
    const double weight = freedom.filled = freedom.weight();
    matrix.of_node(a)[2][2] += weight;
    matrix.of_node(b)[2][2] += weight;
    matrix.of_edge(tie)[2][2] -= weight;
  }

  void aim(const Limb& of_a, const Limb& of_b, Substep /*substep*/) { aim_straight(of_a, of_b); }
  void aim_straight(const Limb& of_a, const Limb& of_b) {
    freedom.speed = of_a.guess[2] - of_b.guess[2];
  }

  void push(Triple& on_a, Triple& on_b) { apply(freedom.answer(freedom.speed), on_a, on_b); }

  bool revise(const Triple& of_a, const Triple& of_b, Round round) {
    return freedom.revise(of_a[2] - of_b[2], round);
  }

  /// The work of its motor and its spring, at some velocities.
  [[nodiscard]] double work(const Triple& of_a, const Triple& of_b) const {
    return freedom.working_impulse() * (of_a[2] - of_b[2]);
  }

  void shut(const Placement& of_a, const Placement& of_b, Substep substep, Triple& on_a,
            Triple& on_b) const {
    apply(-freedom.strain(angle(of_a, of_b), substep), on_a, on_b);
  }

  [[nodiscard]] double misfit(const Placement& of_a, const Placement& of_b, Substep substep) const {
    return freedom.misfit(angle(of_a, of_b), substep);
  }

  [[nodiscard]] bool is_off(const Placement& of_a, const Placement& of_b) const {
    return freedom.is_off(angle(of_a, of_b));
  }

  void brace(const Blow& blow) { freedom.brace(blow, blow.extent); }
  void restore() { freedom.restore(); }
  void count(double share) {
    given += freedom.impulse() * share;
    freedom.spend(share);
  }
  void end_substep() { freedom.end_substep(); }

 private:
  static void apply(double amount, Triple& on_a, Triple& on_b) {
    on_a[2] += amount;
    on_b[2] -= amount;
  }
};

/// Does to the two coordinates of a joint's points whatever its kind asks for.
struct Guide : Between {
  explicit Guide(Between place) : Between(place) {}

  Measure kind = Measure::point;
  const JointPlan* plan = nullptr;
  Jacobian jacobian{};
  Precise2 direction{};  ///< The present one.
  double ballast = 0;    ///< Against going sideways, if it measures a distance.
  JointLoad given{};
  std::array<Freedom, 2> freedoms{};
  double grip = 0;         ///< The most impulse of a grab.
  double homing_rate = 0;  ///< The share of the way to its target that a grab goes in a second.

  void measure(Limb& of_a, Limb& of_b, Substep substep, Findings& findings);
  void relinearise(const Limb& of_a, const Limb& of_b, Substep substep);
  void fill(SparseMatrix& matrix);
  void aim(const Limb& of_a, const Limb& of_b, Substep substep);
  void aim_straight(const Limb& of_a, const Limb& of_b);
  void push(Triple& on_a, Triple& on_b);
  bool revise(const Triple& of_a, const Triple& of_b, Round round);
  [[nodiscard]] double work(const Triple& of_a, const Triple& of_b) const;
  void shut(const Placement& of_a, const Placement& of_b, Substep substep, Triple& on_a,
            Triple& on_b) const;
  [[nodiscard]] double misfit(const Placement& of_a, const Placement& of_b, Substep substep) const;
  [[nodiscard]] bool is_off(const Placement& of_a, const Placement& of_b) const;
  void brace(Blow blow);
  void restore();
  void count(double share);
  void end_substep();

  [[nodiscard]] JointLoad impulse() const;

  /// Engages it, if it is a rope that is all but taut.
  void take_up_rope();

 private:
  /// A softness of a grab, and its strength as a share of what it then pulled with.
  struct Try {
    double softness = 0;
    double share = 0;
  };

  [[nodiscard]] Precise2 values(const Placement& of_a, const Placement& of_b) const;
  [[nodiscard]] double shiver(Substep substep) const;
  bool limit_grip(bool is_last_try);

  Try latest_try_{};
  double grip_spent_ = 0;  ///< By earlier hits, while it is braced for another.
};

struct Constraints {
  std::vector<Pivot> pivots;
  std::vector<Guide> guides;
  std::vector<Twist> twists;

  void for_each(auto visit) {
    std::ranges::for_each(pivots, visit);
    std::ranges::for_each(guides, visit);
    std::ranges::for_each(twists, visit);
  }
};

}  // namespace cairn
